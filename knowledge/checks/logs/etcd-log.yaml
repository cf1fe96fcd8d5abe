id: etcd-log
ask: {en: "What does etcd's log say?", zh: etcd 的日志里有什么？}
run: sudo journalctl -u etcd --no-pager -n 40
where: etcd-node
also: '^journalctl .*u ?etcd'
log: true
readings:
  errors: {matches: 'error|fail|fatal', unless: 'failed=0', en: It shows errors, zh: 有报错}
  quiet: {en: No errors, zh: 没有报错, sound: true}
samples:
- {output: 'systemd[1]: Failed to start etcd.', reading: errors, origin: written}
- {output: 'systemd[1]: Started etcd.', reading: quiet, origin: written}
