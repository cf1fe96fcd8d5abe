about: A firewall on the control plane drops port 6443 from other machines.
rig: api
entry: firewall-blocks-cluster-ports
cause: [{master1: iptables -A INPUT -i eth0 -p tcp --dport 6443 -j DROP}]
says: ping 得通，kubectl 连不上
pastes: kubectl version
shows: timeout|deadline
fix: [{master1: iptables -F INPUT}]
works: kubectl get --raw /version --request-timeout 5s
