id: installer-log
ask: {en: "How does ks-installer's log end?", zh: ks-installer 日志的末尾是什么？}
run: kubectl logs -n kubesphere-system deploy/ks-installer --tail=80
where: control-plane
also: '^kubectl .*logs .*ks-install'
log: true
methods: [kubekey-3, kubectl]
skip_when: kubesphere >= 4
readings:
  errors: {matches: 'error|fail|fatal', unless: 'failed=0', en: It shows errors, zh: 有报错}
  quiet: {en: No errors, zh: 没有报错, sound: true}
samples:
- {output: 'fatal: [localhost]: FAILED!', reading: errors, origin: written}
- {output: 'localhost : ok=4 failed=0', reading: quiet, origin: written}
