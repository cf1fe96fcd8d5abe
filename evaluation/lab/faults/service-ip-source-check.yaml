about: Pod traffic is routed without a tunnel, and the cloud drops packets from pods' addresses.
rig: cluster
entry: pod-traffic-between-nodes-blocked
stand_in: the network plugin
cause:
- node1: iptables -t nat -I POSTROUTING -s 10.233.64.0/18 -d 192.0.2.0/24 -j ACCEPT; ip link delete flannel.1; ip route add 10.233.65.0/24 via 192.0.2.22
- node2: iptables -t nat -I POSTROUTING -s 10.233.64.0/18 -d 192.0.2.0/24 -j ACCEPT; ip link delete flannel.1; ip route add 10.233.64.0/24 via 192.0.2.21
- master1: ip route add 10.233.64.0/24 via 192.0.2.21; ip route add 10.233.65.0/24 via 192.0.2.22
- master2: ip route add 10.233.64.0/24 via 192.0.2.21; ip route add 10.233.65.0/24 via 192.0.2.22
- master3: ip route add 10.233.64.0/24 via 192.0.2.21; ip route add 10.233.65.0/24 via 192.0.2.22
- site: cloud_firewall 'ip saddr != 192.0.2.0/24 drop'
says: On cloud VMs with the haproxy HA layout, a pod on the worker gets this.
pastes: [{master1: kubectl exec web-node1 -- kubectl get --raw /version}]
shows: i/o timeout
blanks: {POD: web-node1}
fix: [{site: nft delete table bridge cloud}]
works: [{master1: reaches_api}]
