about: A second interface of the worker is in the pod range, and takes the pods' replies.
rig: worker
entry: cidr-overlap
cause:
- node1: ip link add eth1 type dummy; ip address add 10.233.64.100/25 dev eth1; ip link set eth1 up
- master1: api_client; soon 150 'kubectl logs api-client | grep timeout'
says: 内置 haproxy 的集群，pod 一直报错
pastes: [{master1: kubectl get pods -A -o wide; kubectl logs api-client}]
shows: i/o timeout
blanks: {POD: api-client}
fix: ip link delete eth1
works: [{master1: reaches_api}]
