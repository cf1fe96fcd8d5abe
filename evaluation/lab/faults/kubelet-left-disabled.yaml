about: The kubelet was not enabled, so it did not start at boot.
rig: worker
entry: kubelet-stopped
also: [kubelet-not-running]
cause:
- node1: systemctl disable --now kubelet
- master1: soon 120 'node_is node1 NotReady'
says: 机器重启以后节点一直 NotReady
pastes: [{master1: kubectl get nodes}]
shows: NotReady
fix: sudo systemctl enable --now kubelet
works: [{master1: node_is node1 Ready}]
