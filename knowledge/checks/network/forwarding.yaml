id: forwarding
ask: {en: 'Are forwarding and bridge netfilter on?', zh: IP 转发和网桥过滤是否开启？}
run: /sbin/sysctl net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables
where: failing-node
also: ^sysctl (net\.[a-z0-9_.-]+ )*net.ipv4.ip_forward( net\.[a-z0-9_.-]+)*$
collect: {needs: kubelet}
readings:
  disabled: {matches: ^net.ipv4.ip_forward = 0, en: ip_forward is 0, zh: ip_forward 为 0}
  no-bridge-filter:
    matches: 'bridge-nf-call-iptables( = 0|: No such)'
    en: The bridge one is 0 or absent
    zh: 网桥过滤为 0 或不存在
    harmless: true
  enabled: {matches: ip_forward = 1, lacks: 'iptables( = 0|: No such)', en: Both are 1, zh: 都是 1, sound: true}
samples:
- output: |-
    net.ipv4.ip_forward = 0
    net.bridge.bridge-nf-call-iptables = 1
  reading: disabled
  origin: written
- output: |-
    net.ipv4.ip_forward = 1
    sysctl: cannot stat /proc/sys/net/bridge/bridge-nf-call-iptables: No such file or directory
  reading: no-bridge-filter
  origin: written
- output: |-
    net.ipv4.ip_forward = 1
    net.bridge.bridge-nf-call-iptables = 1
  reading: enabled
  origin: run:procps 4.0.4
- output: |-
    net.ipv4.ip_forward = 0
    sysctl: cannot stat /proc/sys/net/bridge/bridge-nf-call-iptables: No such file or directory
  reading: [disabled, no-bridge-filter]
  origin: run:procps 4.0.4
