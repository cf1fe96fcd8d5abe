about: The kubeconfig is from before a reinstall.
rig: api
entry: kubeconfig-stale
cause: |
  install -D .kube/config /etc/kubernetes/admin.conf
  kubeadm init phase certs ca --cert-dir /tmp/old --kubernetes-version v1.33.4
  kubectl config set-cluster kubernetes --embed-certs --certificate-authority /tmp/old/ca.crt
says: 重装之后 kubectl 用不了
pastes: kubectl get nodes
shows: x509
fix: sudo cp -b /etc/kubernetes/admin.conf ~/.kube/config && sudo chown $(id -u):$(id -g) ~/.kube/config
works: kubectl get namespaces
