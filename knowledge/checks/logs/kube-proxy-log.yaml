id: kube-proxy-log
ask: {en: 'What does kube-proxy''s log say?', zh: kube-proxy 的日志里有什么？}
run: kubectl logs -n kube-system -l k8s-app=kube-proxy --prefix --tail=10
where: control-plane
log: true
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
- {output: 'E0301 proxier.go:1022] "Failed to execute iptables-restore"', reading: errors, origin: written}
- {output: 'I0301 shared_informer.go:318] Caches are synced', reading: quiet, origin: written}
