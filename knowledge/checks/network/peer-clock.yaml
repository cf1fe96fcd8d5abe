id: peer-clock
ask: {en: 'How far is this clock from the other node''s?', zh: 本机与另一个节点的时钟相差多少？}
# An API server or kubelet dates every answer, even a refusal. No credentials are sent.
run: 'for p in 6443 10250; do curl -ksI -m 5 --noproxy ''*'' https://${NODE_IP}:$p | sed -n ''s/^[Dd]ate: //p'' | while read -r d; do echo "ahead by $(($(date +%s) - $(date -d "$d" +%s))) s"; done; done'
where: failing-node
collect: {needs: peer}
readings:
  apart: {matches: '^ahead by -?([6-9][0-9]|[0-9]{3,}) s', en: A minute or more, zh: 一分钟以上}
  close: {matches: '^ahead by -?[1-5]?[0-9] s', en: Under a minute, zh: 不到一分钟, sound: true}
samples:
- {output: ahead by -28800 s, reading: apart, origin: written}
- {output: ahead by 1 s, reading: close, origin: written}
