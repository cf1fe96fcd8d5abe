id: edge-tunnel-rule
ask: {en: "Has this master the rule for edge nodes' logs?", zh: "这台 master 上是否有转发边缘节点日志的规则？"}
run: "sudo iptables -t nat -S | awk '/dport 1035[0-9]/'"
where: control-plane
readings:
  absent: {lacks: "dport 1035[0-9]", en: "No, it prints nothing", zh: "否，没有输出", harmless: true}
  present: {matches: "dport 1035[0-9]", en: "Yes", zh: "是", sound: true}
samples:
- {output: "", reading: absent, origin: written}
- {output: "-A TUNNEL-PORT -p tcp -m tcp --dport 10351 -j DNAT --to-destination 192.0.2.11:10003", reading: present, origin: written}
