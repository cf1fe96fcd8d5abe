id: hosts-ports
ask: {en: 'Does a name in /etc/hosts carry a port?', zh: /etc/hosts 中是否有带端口的名称？}
run: awk '$1 !~ /^#/ && $2 ~ /:[0-9]/' /etc/hosts
where: failing-node
methods: [kubekey-3]
readings:
  port: {matches: '[a-z0-9]:[0-9]+', en: 'Yes, it prints a line', zh: 是，有输出}
  none: {empty: true, en: 'No, it prints nothing', zh: 否，没有输出, sound: true}
samples:
- {output: '192.0.2.15  registry.example.com:8443', reading: port, origin: written}
- {output: '', reading: none, origin: written}
