id: kubekey-log
ask: {en: "How does KubeKey's log end?", zh: KubeKey 日志的末尾是什么？}
run: tail -n 60 kubekey/logs/kubekey.log
where: kk-host
also: 'kubekey\.log$'
log: true
methods: [kubekey-3]
readings:
  errors: {matches: 'error|fail|fatal', unless: 'failed=0', en: It shows errors, zh: 有报错}
  quiet: {en: No errors, zh: 没有报错, sound: true}
samples:
- {output: '10:00:00 UTC failed: [node1]', reading: errors, origin: written}
- {output: '10:00:00 UTC success: [node1]', reading: quiet, origin: written}
