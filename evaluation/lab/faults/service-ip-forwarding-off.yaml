about: IP forwarding was turned off on the worker after the install.
rig: worker
entry: bridge-sysctl-not-set
cause:
- master1: api_client; soon 60 'pod_is api-client Running'
- node1: sysctl -w net.ipv4.ip_forward=0
- master1: soon 150 'kubectl logs api-client | grep timeout'
says: 三主高可用，用的内置 haproxy，worker 上的 pod 报错
pastes: [{master1: kubectl logs api-client}]
shows: i/o timeout
blanks: {POD: api-client}
fix: sudo modprobe br_netfilter && sudo sysctl -w net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1
works: [{master1: reaches_api}]
