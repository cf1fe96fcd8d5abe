about: An edit left the worker's haproxy manifest with a tab in it, so that pod is gone.
rig: worker
entry: static-pod-manifest-invalid
cause:
- node1: sed -i 's/^  hostNetwork/\thostNetwork/' /etc/kubernetes/manifests/haproxy.yaml; restart_kubelet
- master1: soon 120 'node_is node1 NotReady'
says: A worker dropped out of the cluster.
pastes: [{master1: kubectl get nodes}]
shows: NotReady
fix: sed -i 's/^\t/  /' /etc/kubernetes/manifests/haproxy.yaml
works: [{master1: node_is node1 Ready}]
