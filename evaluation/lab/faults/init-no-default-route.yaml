about: An offline node has no default route.
rig: fresh
entry: no-default-route
cause: ready_for_init; sed -i /localAPIEndpoint/d $CONFIG; ip route del default
pastes: kubeadm init --config /etc/kubernetes/kubeadm-config.yaml
shows: default route
fix: sudo ip route add default via 192.0.2.1
works: preflight_passes
