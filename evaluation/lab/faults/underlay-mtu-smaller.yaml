about: The network between the nodes carries 1400 bytes, and the pods' MTU assumes 1500.
rig: worker
entry: pod-mtu-too-large
stand_in: the network plugin
cause:
- node1: tunnel_to_master2; ip link set eth0 mtu 1400
- master2: serve_as_a_pod; ethtool -K flannel.1 tso off gso off
- site: cloud_firewall 'ip protocol udp ip length > 1400 drop'
says: Small pages load, and large ones hang.
pastes:
- master1: kubectl exec web-node1 -- curl -sS -m 20 10.233.65.2/; kubectl exec web-node1 -- curl -sS -m 20 -o /dev/null 10.233.65.2/report
shows: (?s)\nok.*timed out
blanks: {POD: web-node1, POD_IP: 10.233.65.2}
