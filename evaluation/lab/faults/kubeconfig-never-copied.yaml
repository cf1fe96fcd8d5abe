about: root has no kubeconfig.
rig: control-plane
entry: kubeconfig-missing
cause: rm -r /root/.kube
pastes: kubectl get nodes
shows: localhost:8080
fix: mkdir -p ~/.kube && sudo cp -i /etc/kubernetes/admin.conf ~/.kube/config && sudo chown $(id -u):$(id -g) ~/.kube/config
works: kubectl get nodes
