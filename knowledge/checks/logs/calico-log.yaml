id: calico-log
ask: {en: 'What does calico-node''s log say?', zh: calico-node 的日志里有什么？}
run: kubectl get pods -A | awk '/calico-node.* 0\// {print $1, $2; exit}' | xargs -r kubectl logs --all-containers --ignore-errors --tail=15 -n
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
- output: '[ERROR][1] cni-installer/<nil> <nil>: Unable to create token for CNI kubeconfig'
  reading: errors
  origin: written
- {output: '', reading: quiet, origin: written}
