id: kubelet-log
ask: {en: 'What does the kubelet''s log say?', zh: kubelet 的日志里有什么？}
run: sudo journalctl -u kubelet --no-pager -n 300 | grep -iE 'error|fail|fatal|panic' | tail -n 12
where: failing-node
log: true
also: ^journalctl .*u ?kubelet( -[a-z]+| [0-9]+)*$
collect: {needs: member, after: [kubelet-state]}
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
- {output: 'kubelet[71]: "command failed" err="failed to run Kubelet"', reading: errors, origin: written}
- {output: '', reading: quiet, origin: written}
