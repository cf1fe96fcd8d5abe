id: peer-ports
ask: {en: 'Are the other node''s ports filtered?', zh: 另一个节点的端口是否被拦截？}
# A refusal comes from the node itself, so nothing filters that port.
run: 'ping -qc2 -W2 ${NODE_IP} >/dev/null && for p in 6443 2379 10250; do r=$(timeout 2 bash -c "</dev/tcp/${NODE_IP}/$p" 2>&1); echo "port $p: exit $? ${r##*: }"; done'
where: failing-node
collect: {needs: peer}
readings:
  filtered:
    matches: '^port [0-9]+: exit (124|143|1 No route|1 没有到主机)'
    en: exit 124, or No route
    zh: exit 124 或 No route
    harmless: true
  reachable:
    matches: '^port [0-9]+: exit [01]'
    lacks: exit (124|143|1 No route|1 没有到主机)
    en: exit 0, or refused
    zh: exit 0 或被拒绝
    sound: true
samples:
- output: |-
    port 6443: exit 124
    port 2379: exit 1 Connection refused
    port 10250: exit 1 Connection refused
  reading: filtered
  origin: run:bash 5.2.37
- output: |-
    port 6443: exit 1 Connection refused
    port 2379: exit 1 Connection refused
    port 10250: exit 1 Connection refused
  reading: reachable
  origin: run:bash 5.2.37
