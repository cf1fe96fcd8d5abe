id: control-plane-log
ask: {en: 'What do the static pods'' logs end with?', zh: 静态 Pod 的日志末尾是什么？}
run: sudo sh -c 'for c in etcd kube-apiserver haproxy kube-vip; do ls -t /var/log/containers/$c-*_kube-system_* 2>/dev/null | head -n 1 | xargs -r tail -n 6; done'
where: failing-node
log: true
collect: {needs: member, after: [local-api, api-endpoint, etcd-health]}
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
- {output: '2025-03-01T10:00:00Z stderr F Error: unknown flag: --insecure-port', reading: errors, origin: written}
- {output: '', reading: quiet, origin: written}
