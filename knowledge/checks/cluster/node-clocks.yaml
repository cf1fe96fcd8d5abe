id: node-clocks
ask: {en: 'Do the nodes'' clocks agree?', zh: 各节点的时钟是否一致？}
# Each kubelet renews its lease every 10 s by its own clock. A dead node looks behind.
run: kubectl get lease -n kube-node-lease --no-headers -o custom-columns=:.metadata.name,:.spec.renewTime | while read -r n t; do echo "$n is ahead by $(($(date -d $t +%s) - $(date +%s))) s"; done
where: control-plane
collect: {needs: cluster, prints: first}
readings:
  apart: {matches: 'is ahead by -?[0-9]{3,} s', en: 'No, by 100 s or more', zh: 否，相差 100 秒以上, harmless: true}
  close: {matches: 'is ahead by -?[0-9]{1,2} s', lacks: 'by -?[0-9]{3,} s', en: 'Yes', zh: 是, sound: true}
samples:
- output: |-
    master1 is ahead by -4 s
    node1 is ahead by 1195 s
  reading: apart
  origin: written
- {output: master1 is ahead by -4 s, reading: close, origin: written}
