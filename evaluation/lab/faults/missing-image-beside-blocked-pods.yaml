about: The worker drops forwarded packets, beside a loud but harmless pod whose image does not exist.
rig: worker
entry: firewall-blocks-cluster-ports
cause:
- master1: pod old-test node1 '' $REGISTRY/old-test:0.1; soon 90 'pod_is old-test ImagePull'
- node1: iptables -I INPUT -s 10.233.64.0/18 -j DROP; iptables -I FORWARD -s 10.233.64.0/18 -j DROP
says: 应用连不上 apiserver
pastes: [{master1: kubectl get pods; kubectl exec web-node1 -- kubectl get --raw /version}]
shows: i/o timeout
blanks: {POD: web-node1}
fix: iptables -D INPUT 1; iptables -D FORWARD 1
works: [{master1: reaches_api}]
