id: cluster-dns
ask: {en: 'Does the cluster''s DNS answer?', zh: 集群 DNS 是否应答？}
# It asks for cluster.local, and needs no DNS tool on the node.
run: sudo awk '/^clusterDNS/ {getline; print $2}' /var/lib/kubelet/config.yaml | while read -r s; do timeout 4 bash -c "exec 3<>/dev/udp/$s/53; printf 'id\1\0\0\1\0\0\0\0\0\0\7cluster\5local\0\0\6\0\1' >&3; head -c1 <&3" >/dev/null 2>&1 && echo "$s answers" || echo "$s is silent"; done
where: failing-node
collect: {needs: services}
readings:
  dead: {matches: ' is silent$', en: 'No, it is silent', zh: 否，没有应答}
  alive: {matches: ' answers$', en: 'Yes', zh: 是, sound: true}
samples:
- {output: 192.0.2.250 is silent, reading: dead, origin: 'run:bash 5.2.37'}
- {output: 192.0.2.1 answers, reading: alive, origin: 'run:bash 5.2.37'}
