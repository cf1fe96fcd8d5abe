about: The external load balancer listens, and its backends have the wrong port.
rig: worker
entry: load-balancer-unreachable
cause:
- node1: ready_for_join; sed -i 's/^192.0.2.11  lb/192.0.2.1  lb/' /etc/hosts
- site: |
    printf '%s\n' defaults 'timeout connect 5s' 'timeout client 1m' 'timeout server 1m' 'listen api' 'bind 192.0.2.1:6443' \
      'server master1 192.0.2.11:8443 check' 'server master2 192.0.2.12:8443 check' > /etc/haproxy.cfg
    daemon balancer /opt/parts/haproxy -db -f /etc/haproxy.cfg
- master1: kubectl delete node node1
pastes: kubeadm join --config /etc/kubernetes/kubeadm-config.yaml
shows: EOF|reset by peer
fix: [{site: "kill $(cat /run/balancer.pid); sleep 1; sed -i s/8443/6443/ /etc/haproxy.cfg; daemon balancer /opt/parts/haproxy -db -f /etc/haproxy.cfg"}]
works: joins
