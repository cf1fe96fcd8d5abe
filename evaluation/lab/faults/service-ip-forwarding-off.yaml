about: IP forwarding was turned off on the worker after the install.
rig: worker
entry: bridge-sysctl-not-set
cause: sysctl -w net.ipv4.ip_forward=0
says: 三主高可用，用的内置 haproxy，worker 上的 pod 报错
pastes: [{master1: kubectl exec web-node1 -- kubectl get --raw /version}]
shows: i/o timeout
blanks: {POD: web-node1}
fix: sudo modprobe br_netfilter && sudo sysctl -w net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1
works: [{master1: reaches_api}]
