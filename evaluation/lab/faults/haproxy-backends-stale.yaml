about: The worker's haproxy lists addresses that the control planes no longer have.
rig: worker
entry: load-balancer-unreachable
also: [ha-haproxy-service-ip-timeout, haproxy-backend-down]
cause:
- node1: sed -i -E 's/192.0.2.1([123]):/192.0.2.3\1:/' /etc/kubekey/haproxy/haproxy.cfg; stop_process haproxy
- master1: soon 150 'node_is node1 NotReady'
says: Three masters with the built-in haproxy. The worker is NotReady.
pastes: [{node1: journalctl -u kubelet -n 20 --no-pager}]
shows: 127.0.0.1:6443
fix: sed -i -E 's/192.0.2.3([123]):/192.0.2.1\1:/' /etc/kubekey/haproxy/haproxy.cfg; stop_process haproxy
works: [{master1: node_is node1 Ready}]
