about: The worker's own firewall admits the nodes and not the pods.
rig: worker
entry: firewall-blocks-cluster-ports
cause:
- node1: |
    for rule in '-i lo' '-m conntrack --ctstate ESTABLISHED,RELATED' '-s 192.0.2.0/24'; do iptables -A INPUT $rule -j ACCEPT; done
    iptables -P INPUT DROP
says: HA cluster with internalLoadbalancer haproxy. Pods on the worker fail.
pastes: [{master1: kubectl get pods -A -o wide; kubectl exec web-node1 -- kubectl get --raw /version}]
shows: i/o timeout
blanks: {POD: web-node1}
fix: iptables -A INPUT -s 10.233.64.0/18 -j ACCEPT
works: [{master1: reaches_api}]
