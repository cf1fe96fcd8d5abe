id: nodeport-unavailable
kind: incident
stage: network
certainty: confirmed
title:
  en: A NodePort that KubeSphere wants is taken or out of range
  zh: KubeSphere 需要的 NodePort 被占用或超出范围
explanation:
  en: The console asks for NodePort 30880, and other components have fixed ports too. The service cannot be created if another one holds the port, or the API server's `--service-node-port-range` leaves it out.
  zh: 控制台要使用 NodePort 30880，其他组件也有固定端口。如果端口已被别的 Service 占用，或不在 API Server 的 `--service-node-port-range` 内，Service 就无法创建。
steps:
- en: Free the port, or give the console a free one within the NodePort range.
  zh: 释放该端口，或为控制台指定 NodePort 范围内的空闲端口。
  skip_when: kubesphere < 4
- en: Free the port, or set the console's `port` in the ClusterConfiguration to a free one in range. Then run the installer again.
  zh: 释放该端口，或在 ClusterConfiguration 中把控制台的 `port` 设为范围内的空闲端口，然后重新运行安装器。
  skip_when: kubesphere >= 4
signatures:
- {text: "provided port is already allocated", weight: 0.92}
- {text: "provided port is not in the valid range", weight: 0.92}
cues:
- {words: "30880|nodeport + $in-use|$conflict|already allocated|out of range|valid range|范围 + !not in use|isn't in use|not occupied|没被占用|没有被占用|未被占用|没占用|没有占用|没看到|没有看到|没发现", weight: 0.75}
phrasings:
  en:
  - "port 30880 is already allocated"
  - "nodePort is not in the valid range"
  - "the ks-console service cannot be created"
  - "I changed the node port range and the install fails"
  - "NodePort conflict"
  - "Service ks-console is invalid, provided port is already allocated"
  - "our cluster uses a custom node port range and the console is not created"
  - "I set the console to port 80 and the task fails"
  zh:
  - "30880 端口被占用"
  - "nodePort 不在有效范围内"
  - "ks-console 的 service 创建失败"
  - "改了 NodePort 范围后安装失败"
  - "NodePort 冲突"
  - "创建 ks-console 服务提示端口已分配"
  - "改过 NodePort 范围后控制台装不上"
  - "30880 被别的 Service 占了"
  - "控制台端口改成 80 提示不在有效范围"
causes: [installer-task-failed, console-unreachable, installer-wait-hang]
questions:
- ask: {en: 'Does another service hold that port, or was the NodePort range changed?', zh: 该端口是否被其他 Service 占用，或 NodePort 范围被修改过？}
commands:
- run: kubectl get svc -A | grep -E 'NodePort|LoadBalancer'; sudo grep node-port-range /etc/kubernetes/manifests/kube-apiserver.yaml
  purpose: {en: List the ports in use and the range, zh: 查看已用端口和端口范围}
  where: control-plane
  risk: read-only
  expect: {en: No range line means 30000-32767., zh: 没有范围配置即为 30000-32767。}
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: Run the installer again after the fix (KubeSphere 3.x), zh: 修复后重新运行安装器（KubeSphere 3.x）}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 2
- run: helm upgrade --install ks-core ${CHART} -n kubesphere-system --reuse-values --set console.nodePort=${FREE_PORT}
  purpose: {en: Move the console to another port, zh: 更换控制台端口}
  where: control-plane
  risk: changes
  step: 1
  skip_when: kubesphere < 4
sources:
- https://github.com/kubesphere/kubesphere/issues/3713
- https://github.com/QingCloudAppcenter/QKE/issues/255
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/values.yaml
examples:
  match:
  - "The Service \"ks-console\" is invalid: spec.ports[0].nodePort: Invalid value: 30880: provided port is already allocated"
  - The KubeSphere install fails because 30880 is in use by another service
