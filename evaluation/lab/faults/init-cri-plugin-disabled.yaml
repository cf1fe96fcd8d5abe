about: containerd has the configuration that Docker's package ships.
rig: fresh
entry: containerd-cri-unavailable
cause: ready_for_init; sed -i '1a disabled_plugins = ["io.containerd.grpc.v1.cri"]' /etc/containerd/config.toml; systemctl restart containerd
pastes: kubeadm init --config /etc/kubernetes/kubeadm-config.yaml
shows: unknown service
fix: sed -i /disabled_plugins/d /etc/containerd/config.toml; sudo systemctl restart containerd
works: kubeadm config images pull --config $CONFIG 2>&1 | grep Pulled
