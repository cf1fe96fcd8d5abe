about: firewalld runs with its default zone, which closes the kubelet's port.
rig: worker
entry: firewall-blocks-cluster-ports
also: [kubelet-port-10250-blocked]
cause: systemctl start firewalld; soon 120 'firewall-cmd --state'; conntrack -F; ss -K sport = 10250 || true
says: I cannot read any pod's log.
pastes: [{master1: kubectl logs web-node1}]
shows: "10250"
blanks: {POD: web-node1}
fix: sudo firewall-cmd --permanent --zone=trusted --add-source=192.0.2.0/24 && sudo firewall-cmd --reload
works: [{master1: kubectl logs web-node1}]
