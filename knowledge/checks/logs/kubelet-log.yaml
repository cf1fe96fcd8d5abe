id: kubelet-log
ask: {en: "What does the kubelet's log say?", zh: kubelet 的日志里有什么？}
run: sudo journalctl -u kubelet --no-pager -n 40
where: failing-node
also: '^journalctl .*u ?kubelet'
log: true
readings:
  errors: {matches: 'error|fail|fatal', unless: 'failed=0', en: It shows errors, zh: 有报错}
  quiet: {en: No errors, zh: 没有报错, sound: true}
samples:
- {output: 'kubelet[71]: "command failed" err="failed to run Kubelet"', reading: errors, origin: written}
- {output: 'systemd[1]: Started kubelet.', reading: quiet, origin: written}
