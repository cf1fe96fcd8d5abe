id: ks-controller-log
ask: {en: 'What does ks-controller-manager''s log say?', zh: ks-controller-manager 的日志里有什么？}
run: kubectl logs -n kubesphere-system deploy/ks-controller-manager --tail=30
where: control-plane
log: true
also: ^kubectl .*logs .*ks-controller-manager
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
- {output: 'unable to create helm application controller: error', reading: errors, origin: written}
- {output: 'Start listening on :9090', reading: quiet, origin: written}
