about: containerd's sandbox image is left at a registry that the node cannot reach.
rig: worker
entry: sandbox-image-unavailable
cause:
- node1: sed -i 's|sandbox_image = .*|sandbox_image = "registry.k8s.io/pause:3.8"|' /etc/containerd/config.toml; systemctl restart containerd
- master1: pod portal node1; soon 120 'event FailedCreatePodSandBox'
pastes: [{master1: kubectl describe pod portal | tail -n 8}]
shows: sandbox
blanks: {POD: portal}
fix: sed -i "s|registry.k8s.io/pause:3.8|$REGISTRY/pause:3.10|" /etc/containerd/config.toml; systemctl restart containerd
works: [{master1: pod_is portal Running}]
