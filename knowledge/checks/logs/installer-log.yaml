id: installer-log
ask: {en: 'How does ks-installer''s log end?', zh: ks-installer 日志的末尾是什么？}
run: kubectl logs -n kubesphere-system deploy/ks-installer --tail=80
where: control-plane
log: true
also: ^kubectl .*logs .*ks-install
methods: [kubekey-3, kubectl]
skip_when: kubesphere >= 4
collect: {needs: installer-failed}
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
- {output: 'fatal: [localhost]: FAILED!', reading: errors, origin: written}
- {output: 'localhost : ok=4 failed=0', reading: quiet, origin: written}
