id: kubelet-errors
ask: {en: 'What is the running kubelet failing at now?', zh: 正在运行的 kubelet 现在有什么报错？}
run: sudo journalctl -u kubelet --no-pager --since -2min | grep -E ' E[0-9]{4} |Eviction manager' | tail -n 10
where: failing-node
log: true
collect: {needs: member}
readings:
  sandbox: {matches: CreatePodSandbox for pod, en: Creating a sandbox, zh: 无法创建 sandbox}
  network: {matches: runtime network not ready, en: The network is not ready, zh: 网络未就绪}
  image: {matches: PullImage from image service failed|with ImagePullBackOff, en: Pulling an image, zh: 拉取镜像失败}
  crashing: {matches: with CrashLoopBackOff, en: A container keeps crashing, zh: 容器反复崩溃}
  api:
    matches: Unable to (register node|update node status)|Failed to ensure lease
    en: Reaching the API server
    zh: 连不上 API Server
  manifest: {matches: (Could not|Can.t) process manifest, en: Reading a static pod, zh: 无法读取静态 Pod}
  runtime: {matches: runtime is down|PLEG is not healthy, en: Reaching the runtime, zh: 连不上容器运行时}
  disk: {matches: to reclaim.*(ephemeral-storage|inodes), en: Reclaiming disk space, zh: 正在回收磁盘空间}
  quiet:
    lacks: CreatePodSandbox for pod|runtime network not ready|PullImage from|BackOff|Unable to (register|update) node|to reclaim|ensure lease|process manifest|runtime is down|PLEG is not
    en: None of these
    zh: 都没有
    sound: true
samples:
- output: E0301 10:00:00.000000 812 kuberuntime_manager.go:1166] "CreatePodSandbox for pod failed" err="rpc error"
  reading: sandbox
  origin: written
- output: E0301 10:00:00.000000 812 kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false"
  reading: network
  origin: written
- output: E0301 10:00:00.000000 812 log.go:32] "PullImage from image service failed" err="rpc error"
  reading: image
  origin: written
- output: E0301 10:00:00.000000 812 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to StartContainer for web with CrashLoopBackOff"
  reading: crashing
  origin: written
- output: E0301 10:00:00.000000 812 kubelet_node_status.go:96] "Unable to register node with API server" err="connection refused"
  reading: api
  origin: written
- output: E0301 10:00:00.000000 812 file.go:187] "Could not process manifest file" err="could not parse as pod"
  reading: manifest
  origin: written
- output: E0301 10:00:00.000000 812 kubelet.go:2400] "Skipping pod synchronization" err="container runtime is down"
  reading: runtime
  origin: written
- output: 'eviction_manager.go:366] "Eviction manager: attempting to reclaim" resourceName="ephemeral-storage"'
  reading: disk
  origin: written
- {output: '', reading: quiet, origin: written}
