id: scheduler-events
ask: {en: 'What reason does the scheduler give?', zh: 调度器给出的原因是什么？}
# Control planes are tainted on purpose, so a taint is the reason only when no other is given.
run: kubectl get events -A --field-selector reason=FailedScheduling --sort-by=.metadata.creationTimestamp | tail -n 5
where: control-plane
log: true
looks_like: '[0-9]+/[0-9]+ nodes are available'
collect: {needs: cluster, after: [failing-pods], about: failing-pods, telling: FailedScheduling}
readings:
  cpu: {matches: Insufficient cpu, en: Insufficient cpu, zh: CPU 不足}
  memory: {matches: Insufficient memory|memory-pressure, en: Insufficient memory, zh: 内存不足}
  claims: {matches: unbound .*PersistentVolumeClaims, en: Unbound claims, zh: 存储卷未绑定}
  disk: {matches: node.kubernetes.io/disk-pressure, en: Disk pressure, zh: 磁盘压力}
  taint:
    matches: had (untolerated )?taint
    unless: node\.kubernetes\.io/|Insufficient|unbound|affinity|free ports|Too many pods|unschedulable|taint\(s\)
    en: Only a taint
    zh: 只有污点
  anti-affinity: {matches: anti-affinity, en: Anti-affinity, zh: 反亲和}
  ports: {matches: free ports, en: No free ports, zh: 端口被占用}
  not-ready: {matches: node.kubernetes.io/(not-ready|unreachable), en: A node is not ready, zh: 有节点未就绪}
  cordoned:
    matches: were unschedulable
    unless: Insufficient|unbound|affinity|pressure|not-ready|unreachable
    en: A node is unschedulable
    zh: 有节点不可调度
  too-many-pods: {matches: Too many pods, en: Too many pods, zh: Pod 数量已满}
  volume-elsewhere: {matches: volume node affinity conflict|PersistentVolume.s node affinity, en: Volume node affinity, zh: 存储卷的节点亲和冲突}
  none: {matches: ^No resources found, en: There are no events, zh: 没有事件, sound: true}
samples:
- {output: '0/1 nodes are available: 1 Insufficient cpu.', reading: cpu, origin: written}
- {output: '0/1 nodes are available: 1 Insufficient memory.', reading: memory, origin: written}
- output: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
  reading: claims
  origin: written
- output: '0/3 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.'
  reading: disk
  origin: written
- output: '0/1 nodes are available: 1 node(s) had untolerated taint {dedicated: db}.'
  reading: taint
  origin: written
- output: '0/1 nodes are available: 1 node(s) didn''t match pod anti-affinity rules.'
  reading: anti-affinity
  origin: written
- output: '0/1 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports.'
  reading: ports
  origin: written
- output: '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'
  reading: not-ready
  origin: written
- {output: '0/1 nodes are available: 1 node(s) were unschedulable.', reading: cordoned, origin: written}
- output: |-
    NAMESPACE   LAST SEEN   TYPE      REASON             OBJECT                      MESSAGE
    default     9s          Warning   FailedScheduling   pod/shop-77bf75888c-8hzcm   0/1 nodes are available: 1 Too many pods. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.
  reading: too-many-pods
  origin: run:kubectl 1.33.4
- {output: '0/2 nodes are available: 2 node(s) had volume node affinity conflict.', reading: volume-elsewhere, origin: written}
- {output: No resources found, reading: none, origin: 'run:kubectl 1.33.4'}
