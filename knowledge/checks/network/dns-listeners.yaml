id: dns-listeners
ask: {en: 'Does a program hold port 53 on every address?', zh: 是否有程序在所有地址上占用 53 端口？}
run: sudo ss -lnup 'sport = :53'
where: failing-node
readings:
  wildcard: {matches: ' (0\.0\.0\.0|\*|\[::\]|::):53 ', en: 'Yes, on 0.0.0.0:53 or *:53', zh: '是，0.0.0.0:53 或 *:53', harmless: true}
  free: {lacks: ' (0\.0\.0\.0|\*|\[::\]|::):53 ', en: 'No', zh: 否, sound: true}
samples:
- {output: 'UNCONN 0 0 0.0.0.0:53 0.0.0.0:* users:(("dnsmasq",pid=812,fd=4))', reading: wildcard, origin: written}
- {output: 'UNCONN 0 0 127.0.0.53%lo:53 0.0.0.0:* users:(("systemd-resolve",pid=610,fd=13))', reading: free, origin: written}
