id: firewall
ask: {en: 'Is a firewall on?', zh: 防火墙是否开启？}
run: 'echo "firewalld: $(systemctl is-active firewalld)"; sudo iptables -S | grep -E ''^-(P INPUT|A (INPUT|OUTPUT|FORWARD)) .*(DROP|REJECT)'' | head'
where: failing-node
collect: {needs: any}
readings:
  firewalld: {matches: '^firewalld: active', en: firewalld is active, zh: firewalld 已启用, harmless: true}
  drops:
    matches: ^-P INPUT DROP|^-A (INPUT|OUTPUT|FORWARD) .*-j (DROP|REJECT)
    unless: cali|KUBE|INVALID|docker
    en: ufw or iptables drops input
    zh: ufw 或 iptables 丢弃入站流量
    harmless: true
  open: {en: 'No', zh: 否, sound: true}
samples:
- {output: 'firewalld: active', reading: firewalld, origin: written}
- output: |-
    firewalld: inactive
    -A INPUT -m length --length 1400:2000 -j DROP
  reading: drops
  origin: run:iptables 1.8.11
- {output: 'firewalld: inactive', reading: open, origin: 'run:iptables 1.8.11'}
