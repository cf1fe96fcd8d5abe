id: scheduler-events
ask: {en: "What reason does the scheduler give?", zh: 调度器给出的原因是什么？}
run: kubectl get events -A --field-selector reason=FailedScheduling | tail -n 5
where: control-plane
log: true
readings:
  cpu: {matches: Insufficient cpu, en: Insufficient cpu, zh: CPU 不足}
  memory: {matches: 'Insufficient memory|memory-pressure', en: Insufficient memory, zh: 内存不足}
  claims: {matches: unbound .*PersistentVolumeClaims, en: Unbound claims, zh: 存储卷未绑定}
  disk: {matches: node.kubernetes.io/disk-pressure, en: Disk pressure, zh: 磁盘压力}
  # Control planes are tainted on purpose, so that is the reason only when no other is given.
  taint:
    matches: had (untolerated )?taint
    unless: node\.kubernetes\.io/|Insufficient|unbound|affinity|free ports
    en: Only a taint
    zh: 只有污点
  anti-affinity: {matches: anti-affinity, en: Anti-affinity, zh: 反亲和}
  ports: {matches: free ports, en: No free ports, zh: 端口被占用}
samples:
- {output: "0/1 nodes are available: 1 Insufficient cpu, 1 Insufficient memory.", reading: [cpu, memory], origin: written}
- {output: "0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.", reading: claims, origin: written}
- {output: "0/1 nodes are available: 1 node(s) had untolerated taint {dedicated: db}.", reading: taint, origin: written}
- output: "0/3 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }."
  reading: disk
  origin: written
- {output: "0/1 nodes are available: 1 node(s) didn't match pod anti-affinity rules.", reading: anti-affinity, origin: written}
- {output: "0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports.", reading: ports, origin: written}
