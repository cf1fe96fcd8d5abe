about: The join token has expired and been removed.
rig: worker
entry: join-token-expired
cause:
- node1: ready_for_join
- master1: kubectl delete node node1; kubeadm token delete lab000
says: Adding a node a week after the install.
pastes: kubeadm join --config /etc/kubernetes/kubeadm-config.yaml
shows: JWS signature
fix: [{master1: sudo /usr/local/bin/kubeadm token create --print-join-command lab000.0123456789abcdef}]
works: joins
