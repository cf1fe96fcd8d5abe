id: node-conditions
ask: {en: 'What do the nodes report?', zh: 节点报告了什么状况？}
run: kubectl describe nodes | grep -E '^Name:|Pressure +True|^ +Ready +(False|Unknown)'
where: control-plane
log: true
also: ^kubectl describe (no|nodes?)( [a-z0-9.-]+)?$
collect: {needs: cluster, prints: first}
readings:
  disk-pressure: {matches: DiskPressure +True, en: DiskPressure, zh: 磁盘压力}
  memory-pressure: {matches: MemoryPressure +True, en: MemoryPressure, zh: 内存压力}
  pid-pressure: {matches: PIDPressure +True, en: PIDPressure, zh: PID 压力}
  no-network: {matches: Ready +False .*NetworkReady=false, en: Network plugin not ready, zh: 网络插件未就绪}
  no-runtime: {matches: Ready +False .*(runtime is down|PLEG), en: 'Runtime down, or PLEG', zh: 运行时停止或 PLEG 异常}
  silent: {matches: Ready +Unknown, en: Kubelet stopped posting, zh: kubelet 停止上报}
  fine: {matches: '^Name:', lacks: Pressure +True|Ready +(False|Unknown), en: Only names, zh: 只有节点名, sound: true}
samples:
- output: |-
    Name: node1
      DiskPressure True KubeletHasDiskPressure kubelet has disk pressure
  reading: disk-pressure
  origin: written
- output: |-
    Name: node1
      MemoryPressure True KubeletHasInsufficientMemory
  reading: memory-pressure
  origin: written
- output: |-
    Name: node1
      PIDPressure True KubeletHasInsufficientPID
  reading: pid-pressure
  origin: written
- output: |-
    Name: node1
      Ready False KubeletNotReady container runtime network not ready: NetworkReady=false
  reading: no-network
  origin: written
- output: |-
    Name: node1
      Ready False KubeletNotReady container runtime is down
  reading: no-runtime
  origin: written
- output: |-
    Name: node1
      Ready Unknown NodeStatusUnknown Kubelet stopped posting node status.
  reading: silent
  origin: written
- output: |-
    Name: master1
    Name: node1
  reading: fine
  origin: written
