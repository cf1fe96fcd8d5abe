id: tunnel-ping
ask: {en: 'Do the other ends of the pod network''s tunnel answer?', zh: Pod 网络隧道的对端是否应答？}
run: ip -4 route | awk '/via .* dev (flannel|vxlan)/ && !seen[$3]++ {print $3}' | head -n 5 | xargs -rn1 -P5 ping -qc2 -W2 | grep loss
where: failing-node
collect: {needs: tunnel}
readings:
  lost: {matches: ' 100% packet loss', lacks: ' [1-9][0-9]* (packets )?received', en: 'No, none does', zh: 否，全部不通}
  answers: {matches: ' [1-9][0-9]* (packets )?received', en: 'Yes', zh: 是, sound: true}
samples:
- {output: '2 packets transmitted, 0 received, 100% packet loss, time 1010ms', reading: lost, origin: written}
- {output: '2 packets transmitted, 2 received, 0% packet loss, time 1001ms', reading: answers, origin: written}
