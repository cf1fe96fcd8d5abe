id: dns-port
ask: {en: 'Does anything serve DNS at the name servers'' addresses?', zh: DNS 服务器的地址上是否有服务？}
# It asks each for the root zone, which any name server answers or refuses.
run: awk '/^nameserver/ {print $2}' /etc/resolv.conf | while read -r s; do timeout 3 bash -c "exec 3<>/dev/udp/$s/53; printf 'id\1\0\0\1\0\0\0\0\0\0\0\0\2\0\1' >&3; head -c1 <&3" >/dev/null 2>&1 && echo "$s answers" || echo "$s is silent"; done
where: failing-node
collect: {needs: any, after: [dns-answers]}
readings:
  dead: {matches: ' is silent$', lacks: ' answers$', en: All are silent, zh: 全部无应答}
  alive: {matches: ' answers$', en: One answers, zh: 有应答, sound: true}
samples:
- {output: 192.0.2.250 is silent, reading: dead, origin: 'run:bash 5.2.37'}
- {output: 192.0.2.1 answers, reading: alive, origin: 'run:bash 5.2.37'}
