about: The load balancer listens, and its only backend is a control plane's old address.
rig: api
entry: load-balancer-unreachable
cause:
- site: |
    printf '%s\n' defaults 'timeout connect 2s' 'timeout client 1m' 'timeout server 1m' 'listen api' 'bind 192.0.2.1:6443' \
      'server master1 192.0.2.31:6443 check' > /etc/haproxy.cfg
    daemon balancer /opt/parts/haproxy -db -f /etc/haproxy.cfg; sleep 5
- admin1: sed -i 's/^192.0.2.11 lb/192.0.2.1 lb/' /etc/hosts
pastes: kubectl get nodes
shows: EOF|reset by peer
