id: path-mtu
ask: {en: 'Does a full-size packet reach the other node?', zh: 满长度的包能否到达另一个节点？}
run: ping -qc2 -W2 ${NODE_IP} >/dev/null && ping -c2 -W2 -Mdo -s ${PACKET_SIZE} ${NODE_IP}
where: failing-node
collect: {needs: peer, prints: first}
readings:
  lost: {matches: ' 0 received, 100% packet loss', en: 'No, it vanishes', zh: 否，包丢失了}
  too-long: {matches: Frag needed|message too long, en: 'No, it is too long', zh: 否，提示包太长, harmless: true}
  passes: {matches: ' [1-9][0-9]* (packets )?received', en: 'Yes', zh: 是, sound: true}
samples:
- output: |-
    PING 192.0.2.1 (192.0.2.1) 1472(1500) bytes of data.

    --- 192.0.2.1 ping statistics ---
    2 packets transmitted, 0 received, 100% packet loss, time 1031ms
  reading: lost
  origin: run:iputils-ping 20240905
- {output: From 192.0.2.1 icmp_seq=1 Frag needed and DF set (mtu = 1400), reading: too-long, origin: written}
- output: |-
    PING 192.0.2.1 (192.0.2.1) 1472(1500) bytes of data.
    1480 bytes from 192.0.2.1: icmp_seq=1 ttl=64 time=9.81 ms
    1480 bytes from 192.0.2.1: icmp_seq=2 ttl=64 time=5.64 ms

    --- 192.0.2.1 ping statistics ---
    2 packets transmitted, 2 received, 0% packet loss, time 1011ms
    rtt min/avg/max/mdev = 5.641/7.724/9.808/2.083 ms
  reading: passes
  origin: run:iputils-ping 20240905
