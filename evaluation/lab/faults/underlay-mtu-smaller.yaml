about: The network between the nodes carries 1400 bytes, and the pods' MTU assumes 1500.
rig: cluster
entry: pod-mtu-too-large
stand_in: the network plugin
cause:
- site: cloud_firewall 'ip length > 1400 udp dport 8472 drop'
- node1: ethtool -K eth0 tso off gso off; ip link set eth0 mtu 1400
- node2: ethtool -K eth0 tso off gso off; ip link set eth0 mtu 1400; iptables -I OUTPUT -p icmp --icmp-type fragmentation-needed -j DROP
- site: nft add rule bridge cloud between 'ip frag-off & 0x3fff != 0 drop'
says: Small pages load, and large ones hang.
pastes:
- master1: kubectl exec web-node1 -- curl -sS -m 10 10.233.65.2/; kubectl exec web-node1 -- curl -sS -m 10 -o /dev/null 10.233.65.2/report
shows: (?s)ok.*timed out
blanks: {POD: web-node1, POD_IP: 10.233.65.2}
