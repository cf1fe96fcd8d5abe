about: Pod traffic is routed without a tunnel, and the cloud drops packets from pods' addresses.
rig: worker
entry: pod-traffic-between-nodes-blocked
stand_in: the network plugin
cause:
- node1: iptables -t nat -I POSTROUTING -s 10.233.64.0/18 -d 192.0.2.0/24 -j ACCEPT
- master1: ip route add 10.233.64.0/24 via 192.0.2.21
- master2: ip route add 10.233.64.0/24 via 192.0.2.21
- master3: ip route add 10.233.64.0/24 via 192.0.2.21
- site: cloud_firewall 'ip saddr != 192.0.2.0/24 drop'
- master1: api_client; soon 150 'kubectl logs api-client | grep timeout'
says: On cloud VMs with the haproxy HA layout, a pod on the worker logs this.
pastes: [{master1: kubectl logs api-client}]
shows: i/o timeout
blanks: {POD: api-client}
fix: [{site: nft delete table bridge cloud}]
works: [{master1: reaches_api}]
