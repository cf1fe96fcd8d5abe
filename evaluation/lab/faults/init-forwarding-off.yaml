about: A hardening file turns IP forwarding off.
rig: fresh
entry: bridge-sysctl-not-set
cause: ready_for_init; echo 'net.ipv4.ip_forward = 0' > /etc/sysctl.d/99-zz-hardening.conf; sysctl -w net.ipv4.ip_forward=0
pastes: kubeadm init --config /etc/kubernetes/kubeadm-config.yaml
shows: ip_forward
fix: sudo modprobe br_netfilter && sudo sysctl -w net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1
works: preflight_passes
