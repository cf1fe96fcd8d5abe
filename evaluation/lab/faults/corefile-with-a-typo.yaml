about: An edit of the Corefile misspells a plugin.
rig: worker
entry: corefile-invalid
cause:
- master1: |
    kubectl -n kube-system get configmap coredns -o yaml | sed 's/forward \./foward ./' | kubectl replace -f -
    kubectl -n kube-system delete pod -l k8s-app=kube-dns --grace-period=1; soon 150 'coredns_is CrashLoop'
says: 服务之间用名字访问不了
pastes: [{master1: kubectl exec web-node1 -- curl -sSk -m 25 https://kubernetes.default.svc/version}]
shows: (?i)resolv
blanks: {NAMESPACE: kube-system, POD: deploy/coredns}
fix:
- master1: |
    kubectl -n kube-system get configmap coredns -o yaml | sed 's/foward/forward/' | kubectl replace -f -
    kubectl -n kube-system rollout restart deployment/coredns
works: [{master1: kubectl exec web-node1 -- getent hosts kubernetes.default}]
