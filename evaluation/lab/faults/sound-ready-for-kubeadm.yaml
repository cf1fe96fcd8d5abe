about: containerd runs and kubeadm's preflight passes, but nothing has been initialised.
rig: fresh
cause: ready_for_init
says: Is anything wrong here?
pastes: kubeadm init phase preflight --dry-run --config /etc/kubernetes/kubeadm-config.yaml
shows: Would pull the required images
