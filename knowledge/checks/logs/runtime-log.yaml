id: runtime-log
ask: {en: 'What does the runtime''s log say?', zh: 容器运行时的日志里有什么？}
run: sudo journalctl -u containerd -u docker --no-pager -n 300 | grep -iE 'error|fail|fatal|panic' | tail -n 12
where: failing-node
log: true
also: ^journalctl .*u ?(containerd|docker)( -[a-z]+| [0-9]+)*$
collect: {needs: runtime, after: [runtime-state, docker-state]}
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
- {output: 'containerd[70]: failed to load TOML', reading: errors, origin: written}
- {output: '', reading: quiet, origin: written}
