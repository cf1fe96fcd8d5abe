id: pod-logs
ask: {en: 'What do the crashing pods'' logs end with?', zh: 崩溃的 Pod 的日志末尾是什么？}
run: kubectl get pods -A | awk '/CrashLoop|Error| 0\/. +Running/ {print $1, $2}' | head -n 4 | xargs -rn2 kubectl logs --all-containers --prefix --tail=8 -n
where: control-plane
log: true
collect: {needs: cluster, after: [failing-pods], telling: 'error|fail|fatal|panic|timeout|refused|denied|cannot|unable| [EF][0-9]{4} '}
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
- {output: '[pod/web-5d-x/web] panic: cannot open the database', reading: errors, origin: written}
- {output: No resources found, reading: quiet, origin: 'run:kubectl 1.33.4'}
