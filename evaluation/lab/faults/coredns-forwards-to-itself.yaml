about: The node's resolv.conf names a local stub, so CoreDNS asks itself.
rig: worker
entry: coredns-loop
cause:
- node1: echo 'nameserver 127.0.0.53' > /etc/resolv.conf
- master1: kubectl -n kube-system delete pod -l k8s-app=kube-dns --grace-period=1; soon 150 'coredns_is CrashLoop'
says: coredns keeps crashing
pastes: [{master1: kubectl get pods -A}]
shows: CrashLoop|Error
blanks: {NAMESPACE: kube-system, POD: deploy/coredns}
fix:
- node1: echo 'nameserver 192.0.2.1' > /etc/resolv.conf
- master1: kubectl -n kube-system rollout restart deploy/coredns
works: [{master1: kubectl exec web-node1 -- getent hosts kubernetes.default}]
