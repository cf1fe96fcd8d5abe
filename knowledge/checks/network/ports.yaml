id: ports
ask: {en: 'Who listens on the cluster''s ports?', zh: 谁在监听集群的端口？}
run: sudo ss -ltnp | grep -E ':(6443|2379|2380|1025[079]) '
where: failing-node
collect: {needs: unjoined}
readings:
  kubernetes: {matches: ':1025[079] ', en: A kubelet or control plane, zh: kubelet 或控制平面}
  api: {matches: ':6443 ', en: Something on 6443, zh: 6443 被占用, harmless: true}
  etcd: {matches: ':(2379|2380) ', en: Something on 2379 or 2380, zh: 2379 或 2380 被占用, harmless: true}
  free: {lacks: LISTEN, en: Nobody, zh: 没有进程监听, sound: true}
samples:
- {output: 'LISTEN 0 4096 *:10250 *:* users:(("k3s-server",pid=812,fd=7))', reading: kubernetes, origin: written}
- {output: 'LISTEN 0 4096 *:6443 *:* users:(("haproxy",pid=812,fd=7))', reading: api, origin: written}
- output: |-
    LISTEN 0      4096       127.0.0.1:2379       0.0.0.0:*    users:(("etcd",pid=1018,fd=6))
    LISTEN 0      4096      192.0.2.21:2379       0.0.0.0:*    users:(("etcd",pid=1018,fd=7))
    LISTEN 0      4096      192.0.2.21:2380       0.0.0.0:*    users:(("etcd",pid=1018,fd=3))
  reading: etcd
  origin: run:iproute2 6.15.0
- {output: '', reading: free, origin: 'run:iproute2 6.15.0'}
