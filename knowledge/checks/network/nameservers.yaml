id: nameservers
ask: {en: 'Which name servers has the node?', zh: 节点使用哪些 DNS 服务器？}
run: grep ^nameserver /etc/resolv.conf || echo no nameserver
where: failing-node
also: ^(cat|grep) /etc/resolv.conf$
collect: {needs: any}
readings:
  none: {lacks: '^nameserver +[0-9a-f]', en: None, zh: 没有}
  loopback: {matches: ^nameserver +127\., en: One on 127.x, zh: 有 127.x 的地址, sound: true}
  remote: {matches: '^nameserver +[0-9a-f]', lacks: ^nameserver +127\., en: Only other machines, zh: 只有其他机器, sound: true}
samples:
- {output: no nameserver, reading: none, origin: written}
- {output: nameserver 127.0.0.53, reading: loopback, origin: written}
- {output: nameserver 192.0.2.1, reading: remote, origin: 'run:grep 3.11'}
