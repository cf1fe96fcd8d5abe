about: A security group drops the overlay's UDP port.
rig: cluster
entry: pod-traffic-between-nodes-blocked
also: [firewall-blocks-cluster-ports]
stand_in: the network plugin
cause:
- master1: soon 60 'kubectl exec web-node1 -- curl -sf -m 5 10.233.65.2'
- site: cloud_firewall 'udp dport 8472 drop'
says: 有的服务能访问，有的超时
pastes: [{master1: kubectl exec web-node1 -- curl -sS -m 10 10.233.65.2}]
shows: timed out
blanks: {POD: web-node1, POD_IP: 10.233.65.2}
fix: [{site: nft delete table bridge cloud}]
works: [{master1: kubectl exec web-node1 -- curl -sf -m 5 10.233.65.2}]
