about: containerd is stopped and disabled.
rig: worker
entry: container-runtime-stopped
also: [container-runtime-not-running]
cause:
- node1: systemctl disable --now containerd; restart_kubelet
- master1: soon 120 'node_is node1 NotReady'
says: node1 went NotReady
pastes: [{master1: kubectl get nodes}]
shows: NotReady
fix: sudo systemctl enable --now containerd
works: [{master1: node_is node1 Ready}]
