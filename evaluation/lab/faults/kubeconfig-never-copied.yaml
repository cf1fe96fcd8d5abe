about: root has no kubeconfig.
rig: api
entry: kubeconfig-missing
cause: install -D .kube/config /etc/kubernetes/admin.conf; rm -r .kube
pastes: kubectl get nodes
shows: localhost:8080
fix: mkdir -p ~/.kube && sudo cp -i /etc/kubernetes/admin.conf ~/.kube/config && sudo chown $(id -u):$(id -g) ~/.kube/config
works: kubectl get namespaces
