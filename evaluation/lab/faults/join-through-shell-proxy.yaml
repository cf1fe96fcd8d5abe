about: The shell's proxy has no exception for the cluster.
rig: worker
entry: proxy-intercepts-cluster-traffic
cause:
- node1: ready_for_join; printf '%s\n' http{,s}_proxy=http://192.0.2.1:3128 no_proxy=localhost,127.0.0.1 > /etc/environment
- master1: kubectl delete node node1
says: the worker cannot join
pastes: kubeadm join --config /etc/kubernetes/kubeadm-config.yaml
shows: error execution phase
fix: sed -i 's|^no_proxy=.*|&,lb.kubesphere.local,192.0.2.0/24,10.233.0.0/16|' /etc/environment
works: joins
