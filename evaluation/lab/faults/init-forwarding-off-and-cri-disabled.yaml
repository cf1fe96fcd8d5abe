about: Two faults at once. IP forwarding is off, and containerd's CRI plugin is disabled.
rig: fresh
entry: containerd-cri-unavailable
also: [bridge-sysctl-not-set]
cause: |
  ready_for_init; sysctl -w net.ipv4.ip_forward=0
  echo 'disabled_plugins = ["cri"]' > /etc/containerd/config.toml; systemctl restart containerd
pastes: kubeadm init --config /etc/kubernetes/kubeadm-config.yaml
shows: ip_forward
