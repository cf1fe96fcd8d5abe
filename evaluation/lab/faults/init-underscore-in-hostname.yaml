about: The host's name has an underscore and capitals.
rig: fresh
entry: hostname-invalid
cause: ready_for_init; echo K8s_Master > /proc/sys/kernel/hostname; echo K8s_Master > /etc/hostname; echo "$ADDRESS K8s_Master" >> /etc/hosts
pastes: kubeadm init --config /etc/kubernetes/kubeadm-config.yaml
shows: RFC 1123
fix: hostname node1; echo node1 > /etc/hostname
works: preflight_passes
