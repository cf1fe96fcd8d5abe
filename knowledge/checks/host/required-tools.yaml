id: required-tools
ask: {en: 'Which tools are missing?', zh: 缺少哪些工具？}
run: for t in conntrack socat ipset ipvsadm iptables curl openssl tar; do PATH=$PATH:/usr/sbin command -v $t >/dev/null || echo "missing $t"; done
where: failing-node
collect: {needs: unjoined}
readings:
  required: {matches: ^missing (conntrack|socat)$, en: conntrack or socat, zh: conntrack 或 socat}
  ipvs: {matches: ^missing (ipset|ipvsadm)$, en: ipset or ipvsadm, zh: ipset 或 ipvsadm, harmless: true}
  basic:
    matches: ^missing (iptables|curl|openssl|tar)$
    en: iptables, curl, openssl, tar
    zh: iptables、curl、openssl 或 tar
    harmless: true
  none: {lacks: ^missing, en: 'None, it prints nothing', zh: 都不缺，没有输出, sound: true}
samples:
- {output: missing conntrack, reading: required, origin: 'run:dash 0.5.12'}
- {output: missing ipset, reading: ipvs, origin: written}
- {output: missing tar, reading: basic, origin: written}
- {output: '', reading: none, origin: 'run:dash 0.5.12'}
