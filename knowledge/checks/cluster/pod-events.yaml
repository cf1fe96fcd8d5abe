id: pod-events
ask: {en: 'What do the newest warnings say?', zh: 最新的告警事件是什么？}
run: kubectl get events -A --field-selector type=Warning --sort-by=.lastTimestamp | tail -n 12
where: control-plane
log: true
also: ^kubectl get (ev|events?) -A$
collect: {needs: cluster, after: [failing-pods], about: failing-pods, telling: ' Warning '}
readings:
  sandbox: {matches: FailedCreatePodSandBox, en: A sandbox is not created, zh: 无法创建 sandbox}
  image: {matches: Failed to pull image, en: An image is not pulled, zh: 镜像拉取失败}
  proxy: {matches: proxyconnect, en: The proxy fails, zh: 代理连接失败}
  mount: {matches: Failed(Mount|AttachVolume), en: A volume is not mounted, zh: 存储卷挂载失败}
  probe: {matches: probe failed, en: A probe fails, zh: 探针失败}
  other:
    matches: ' Warning '
    unless: FailedCreatePodSandBox|Failed to pull image|Failed(Mount|AttachVolume)|probe failed
    en: Something else
    zh: 其他告警
  none: {lacks: ' Warning ', en: There are none, zh: 没有告警, sound: true}
samples:
- output: 'default 9s Warning FailedCreatePodSandBox pod/web Failed to create pod sandbox: rpc error'
  reading: sandbox
  origin: written
- output: default 9s Warning Failed pod/web Failed to pull image "example.com/web:1"
  reading: image
  origin: written
- output: 'default 9s Warning Failed pod/web Failed to pull image "example.com/web:1": proxyconnect tcp: dial tcp 192.0.2.9:3128: connect: connection refused'
  reading: [proxy, image]
  origin: written
- output: default 9s Warning FailedMount pod/web MountVolume.SetUp failed for volume "data"
  reading: mount
  origin: written
- output: 'default 9s Warning Unhealthy pod/web Readiness probe failed: HTTP probe failed with statuscode: 503'
  reading: probe
  origin: written
- output: default 9s Warning BackOff pod/web Back-off restarting failed container
  reading: other
  origin: written
- {output: No resources found, reading: none, origin: 'run:kubectl 1.33.4'}
