about: An earlier attempt left its manifests, and an etcd that still runs.
rig: fresh
entry: earlier-install-leftovers
cause: |
  ready_for_init
  kubeadm init phase control-plane all --config $CONFIG
  systemd-run -u etcd /opt/parts/etcd --data-dir /var/lib/etcd
  soon 60 'ss -ltn | grep :2379'
says: second try, and now it says this
pastes: kubeadm init --config /etc/kubernetes/kubeadm-config.yaml
shows: already exists
fix: |
  systemctl stop etcd
  echo y | sudo env "PATH=$PATH" kubeadm reset
  rm -rf /var/lib/etcd
works: preflight_passes
