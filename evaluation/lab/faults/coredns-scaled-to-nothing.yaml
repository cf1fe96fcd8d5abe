about: CoreDNS has no replicas.
rig: worker
entry: cluster-dns-failure
cause:
- master1: kubectl -n kube-system scale deployment coredns --replicas=0; soon 90 '! coredns_is .'
says: my app cannot reach other services
pastes: [{master1: kubectl exec web-node1 -- curl -sSk -m 25 https://kubernetes.default.svc/version}]
shows: (?i)resolv
blanks: {POD: web-node1}
fix: [{master1: kubectl -n kube-system scale deployment coredns --replicas=1}]
works: [{master1: kubectl exec web-node1 -- getent hosts kubernetes.default}]
