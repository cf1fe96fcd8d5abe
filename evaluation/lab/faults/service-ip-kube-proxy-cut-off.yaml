about: kube-proxy's kubeconfig names a port where the worker's haproxy is not, so it writes no rules.
rig: worker
entry: service-network-broken
also: [ha-haproxy-service-ip-timeout]
cause:
- master1: |
    kubectl -n kube-system get configmap kube-proxy -o yaml | sed s/127.0.0.1:6443/127.0.0.1:8443/ | kubectl replace -f -
    kubectl -n kube-system delete pod -l k8s-app=kube-proxy
- node1: ipvsadm -C; ip address flush dev kube-ipvs0
says: three masters, built-in haproxy
pastes: [{master1: kubectl get pods -A; kubectl exec web-node1 -- kubectl get --raw /version}]
shows: i/o timeout
blanks: {POD: web-node1}
fix:
- master1: |
    kubectl -n kube-system get configmap kube-proxy -o yaml | sed s/127.0.0.1:8443/127.0.0.1:6443/ | kubectl replace -f -
    kubectl -n kube-system rollout restart ds/kube-proxy
works: [{master1: reaches_api}]
