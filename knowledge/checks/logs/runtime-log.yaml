id: runtime-log
ask: {en: "What does the runtime's log say?", zh: 容器运行时的日志里有什么？}
run: sudo journalctl -u containerd -u docker --no-pager -n 40
where: failing-node
also: '^journalctl .*u ?(containerd|docker)'
log: true
readings:
  errors: {matches: 'error|fail|fatal', unless: 'failed=0', en: It shows errors, zh: 有报错}
  quiet: {en: No errors, zh: 没有报错, sound: true}
samples:
- {output: 'containerd[70]: failed to load TOML', reading: errors, origin: written}
- {output: 'systemd[1]: Started containerd.', reading: quiet, origin: written}
