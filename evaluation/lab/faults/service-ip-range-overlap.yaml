about: A second interface of the worker is in the pod range, and takes the pods' replies.
rig: worker
entry: cidr-overlap
cause:
- node1: ip link add eth1 type dummy; ip address add 10.233.64.100/25 dev eth1; ip link set eth1 up
says: 内置 haproxy 的集群，pod 里报错
pastes: [{master1: kubectl get pods -A -o wide; kubectl exec web-node1 -- kubectl get --raw /version}]
shows: i/o timeout
blanks: {POD: web-node1}
fix: ip link delete eth1
works: [{master1: reaches_api}]
