id: kubekey-log
ask: {en: 'How does KubeKey''s log end?', zh: KubeKey 日志的末尾是什么？}
run: tail -n 60 kubekey/logs/kubekey.log
where: kk-host
log: true
also: kubekey\.log$
methods: [kubekey-3]
collect: {needs: kubekey-failed}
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
- {output: '10:00:00 UTC failed: [node1]', reading: errors, origin: written}
- {output: '10:00:00 UTC success: [node1]', reading: quiet, origin: written}
