id: mtu
ask: {en: 'Does the tunnel''s MTU fit the network card''s?', zh: 隧道的 MTU 是否适合网卡的 MTU？}
run: ip -o link show up | awk '$2 !~ /^(lo|veth|cali|lxc|br-|docker)/ {print $2, $4, $5}'
where: failing-node
collect: {needs: any, prints: always}
readings:
  too-large: {when: mtu_excess > 0, en: 'No, the tunnel''s is too large', zh: 否，隧道的太大}
  fits: {when: mtu_excess == 0, en: 'Yes', zh: 是, sound: true}
samples:
- output: |-
    eth0: mtu 1450
    flannel.1: mtu 1450
  reading: too-large
  origin: run:iproute2 6.15.0
- {output: 'eth0: mtu 1500', reading: fits, origin: 'run:iproute2 6.15.0'}
