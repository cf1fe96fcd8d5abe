about: The kubelet uses cgroupfs, and containerd uses systemd.
rig: worker
entry: cgroup-driver-mismatch
cause:
- node1: "sed -i 's/cgroupDriver: systemd/cgroupDriver: cgroupfs/' /var/lib/kubelet/config.yaml; restart_kubelet; soon 60 kubelet_is_healthy"
- master1: pod portal node1; soon 120 'event FailedCreatePodSandBox'
says: New pods do not start on this node.
pastes: [{master1: kubectl get pods -A -o wide}]
shows: ContainerCreating
blanks: {POD: portal}
fix: "sed -i 's/cgroupDriver: cgroupfs/cgroupDriver: systemd/' /var/lib/kubelet/config.yaml; restart_kubelet"
works: [{master1: pod_is portal Running}]
