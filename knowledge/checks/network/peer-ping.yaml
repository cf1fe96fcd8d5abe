id: peer-ping
ask: {en: 'Does the other node answer a ping?', zh: 另一个节点能否 ping 通？}
run: ping -qc2 -W2 ${NODE_IP}
where: failing-node
collect: {needs: peer, prints: first}
readings:
  lost: {matches: ' 100% packet loss|Network is unreachable', en: 'No', zh: 否, harmless: true}
  answers: {matches: ' [1-9][0-9]* (packets )?received', en: 'Yes', zh: 是, sound: true}
samples:
- {output: '2 packets transmitted, 0 received, 100% packet loss, time 1010ms', reading: lost, origin: written}
- output: |-
    PING 192.0.2.1 (192.0.2.1) 56(84) bytes of data.

    --- 192.0.2.1 ping statistics ---
    2 packets transmitted, 2 received, 0% packet loss, time 1003ms
    rtt min/avg/max/mdev = 2.484/4.831/7.178/2.347 ms
  reading: answers
  origin: run:iputils-ping 20240905
