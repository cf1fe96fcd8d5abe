about: A VM of nominally 2 GB has less than kubeadm's minimum left.
rig: fresh
entry: low-memory
cause:
- qemu: balloon 1900
- node1: ready_for_init; soon 60 '[ $(free -m | awk "/Mem/ {print \$2}") -lt 1690 ]'
pastes: kubeadm init --config /etc/kubernetes/kubeadm-config.yaml
shows: ERROR Mem
