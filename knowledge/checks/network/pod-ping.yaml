id: pod-ping
ask: {en: 'Do pods on other nodes answer a ping?', zh: 其他节点上的 Pod 能否 ping 通？}
# One system pod on each node: users' pods may have network policies.
run: kubectl get pods -A -o custom-columns=:.metadata.namespace,:.status.podIP,:.status.hostIP,:.status.phase | awk '/^kube.*Running/ && $2 != $3 && !seen[$3]++ {print $2}' | head -n 5 | xargs -rn1 -P5 ping -qc2 -W2 | grep loss
where: control-plane
collect: {needs: cluster-member}
readings:
  lost: {matches: ' 100% packet loss', en: Some do not, zh: 有的不通}
  answers: {matches: ' [1-9][0-9]* (packets )?received', lacks: ' 100% packet loss', en: All do, zh: 全部能通, sound: true}
samples:
- output: |-
    2 packets transmitted, 2 received, 0% packet loss, time 1001ms
    2 packets transmitted, 0 received, 100% packet loss, time 1010ms
  reading: lost
  origin: written
- {output: '2 packets transmitted, 2 received, 0% packet loss, time 1001ms', reading: answers, origin: written}
