id: failing-pods
ask: {en: 'Which pods are not running?', zh: 哪些 Pod 没有正常运行？}
run: kubectl get pods -A -o wide | grep -vE 'Completed|(1/1|2/2|3/3|4/4) +Running +[0-2] '
where: control-plane
log: true
also: ^kubectl get (po|pods?) (-A|--all-namespaces)( -o ?wide)?$
collect: {needs: cluster, prints: first, telling: ' [0-9]+/[0-9]+ +(Pending|Init|Pod|Cont|Crash|Err|Image|Invalid|Create|Run[C]|Start|OOM|Evicted|Terminating|Unknown|OutOf|Unexp|Node|Sched)| (0/[1-9]|1/[2-9]|2/[3-9]|3/[4-9]|4/[5-9]) +Running|Running +([3-9]|[0-9]{2,}) \(([0-9]+s|[0-9]m[0-9s]*) ago'}
readings:
  some:
    matches: ' [0-9]+/[0-9]+ +[a-z]'
    unless: Completed|(1/1|2/2|3/3|4/4|5/5|6/6) +Running
    en: It lists some
    zh: 列出了一些
  pending: {matches: ' [0-9]+/[0-9]+ +Pending', en: Pending, zh: 有 Pending 的}
  creating: {matches: ' [0-9]+/[0-9]+ +ContainerCreating', en: ContainerCreating, zh: 有 ContainerCreating 的}
  pulling: {matches: ' [0-9]+/[0-9]+ +(Init:)?(ImagePull|ErrImage)', en: ImagePullBackOff, zh: 有拉取镜像失败的}
  crashing: {matches: ' [0-9]+/[0-9]+ +(Init:)?(CrashLoop|Error|OOMKilled)', en: CrashLoopBackOff or Error, zh: 有反复崩溃的}
  restarting: {matches: 'Running +([3-9]|[0-9]{2,}) \(([0-9]+s|[0-9]m[0-9s]*) ago', en: 'Running, but restarting', zh: 在运行但反复重启}
  none:
    lacks: ' [0-9]+/[0-9]+ +[a-z]'
    unless: Completed|(1/1|2/2|3/3|4/4|5/5|6/6) +Running
    en: None
    zh: 没有
    sound: true
samples:
- output: |-
    NAMESPACE NAME READY STATUS RESTARTS AGE
    kube-system coredns-7f9c-abcde 0/1 Running 0 9m
  reading: some
  origin: written
- output: |-
    NAMESPACE   NAME                    READY   STATUS    RESTARTS   AGE   IP       NODE     NOMINATED NODE   READINESS GATES
    default     shop-77bf75888c-8hzcm   0/1     Pending   0          9s    <none>   <none>   <none>           <none>
  reading: [some, pending]
  origin: run:kubectl 1.33.4
- output: |-
    NAMESPACE NAME READY STATUS RESTARTS AGE
    kube-system coredns-7f9c-abcde 0/1 ContainerCreating 0 9m
  reading: [creating, some]
  origin: written
- output: |-
    NAMESPACE NAME READY STATUS RESTARTS AGE
    kube-system coredns-7f9c-abcde 0/1 ImagePullBackOff 0 9m
  reading: [pulling, some]
  origin: written
- output: |-
    NAMESPACE NAME READY STATUS RESTARTS AGE
    kube-system coredns-7f9c-abcde 0/1 CrashLoopBackOff 6 (40s ago) 9m
  reading: [crashing, some]
  origin: written
- output: |-
    NAMESPACE NAME READY STATUS RESTARTS AGE
    kube-system coredns-7f9c-abcde 1/1 Running 14 (2m10s ago) 9m
  reading: [restarting, none]
  origin: written
- {output: No resources found, reading: none, origin: 'run:kubectl 1.33.4'}
