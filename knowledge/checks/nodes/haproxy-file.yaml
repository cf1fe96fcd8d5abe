id: haproxy-file
ask: {en: 'May other users read HAProxy''s file?', zh: 其他用户能否读取 HAProxy 的配置文件？}
run: sudo stat -c '%A %n' /etc/kubekey/haproxy /etc/kubekey/haproxy/haproxy.cfg
where: failing-node
methods: [kubekey-3, kubekey-4]
readings:
  closed: {matches: '^(-.{6}-..|d.{8}-) /etc/kubekey', en: 'No, one ends in ---', zh: 否，有一项以 --- 结尾}
  readable: {matches: '^-.{6}r.. /etc/kubekey', lacks: '^d.{8}- ', en: 'Yes', zh: 能, sound: true}
samples:
- output: |-
    drwxr-xr-x /etc/kubekey/haproxy
    -rw------- /etc/kubekey/haproxy/haproxy.cfg
  reading: closed
  origin: written
- output: |-
    drwxr-xr-x /etc/kubekey/haproxy
    -rw-r--r-- /etc/kubekey/haproxy/haproxy.cfg
  reading: readable
  origin: written
