about: The kubelet uses cgroupfs, and containerd uses systemd.
rig: worker
entry: cgroup-driver-mismatch
cause:
- node1: "sed -i 's/cgroupDriver: systemd/cgroupDriver: cgroupfs/' /var/lib/kubelet/config.yaml; restart_kubelet; soon 60 kubelet_is_healthy"
- master1: soon 120 'node_is node1 NotReady'
says: This node has been down since its kubelet restarted.
pastes: [{master1: kubectl get nodes}]
shows: NotReady
fix: "sed -i 's/cgroupDriver: cgroupfs/cgroupDriver: systemd/' /var/lib/kubelet/config.yaml; restart_kubelet"
works: [{master1: node_is node1 Ready}]
