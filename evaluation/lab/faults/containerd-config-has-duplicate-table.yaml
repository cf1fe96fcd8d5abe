about: A pasted mirror setting repeats a table of config.toml.
rig: fresh
entry: runtime-config-invalid
cause: |
  ready_for_init
  printf '%s\n' '[plugins."io.containerd.grpc.v1.cri".registry]' '  config_path = ""' >> /etc/containerd/config.toml
  systemctl stop containerd
says: containerd 起不来
pastes: systemctl restart containerd
shows: Job for containerd.service failed
fix: head -n -2 /etc/containerd/config.toml > /tmp/c; cp /tmp/c /etc/containerd/config.toml; systemctl restart containerd
works: ctr --timeout 5s --connect-timeout 5s version
