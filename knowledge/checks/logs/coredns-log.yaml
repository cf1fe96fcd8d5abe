id: coredns-log
ask: {en: 'What does CoreDNS''s log say?', zh: CoreDNS 的日志里有什么？}
run: kubectl logs -n kube-system -l k8s-app=kube-dns --tail=10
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
- output: '[FATAL] plugin/loop: Loop (127.0.0.1:5000 -> :53) detected for zone "."'
  reading: errors
  origin: written
- {output: CoreDNS-1.9.3, reading: quiet, origin: written}
