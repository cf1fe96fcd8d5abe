id: etcd-log
ask: {en: 'What does etcd''s log say?', zh: etcd 的日志里有什么？}
run: sudo journalctl -u etcd --no-pager -n 300 | grep -iE 'error|fail|fatal|panic' | tail -n 12
where: etcd-node
log: true
also: ^journalctl .*u ?etcd( -[a-z]+| [0-9]+)*$
collect: {needs: etcd-unit, after: [etcd-state, etcd-health]}
readings:
  errors:
    matches: error|fail|fatal|panic
    unless: failed=0|level=(info|warn)|"level":"info"|is waiting to start
    en: It shows errors
    zh: 有报错
  quiet:
    lacks: error|fail|fatal|panic
    unless: failed=0|level=(info|warn)|"level":"info"|is waiting to start
    en: No errors
    zh: 没有报错
    sound: true
samples:
- {output: 'systemd[1]: Failed to start etcd.', reading: errors, origin: written}
- {output: '', reading: quiet, origin: written}
