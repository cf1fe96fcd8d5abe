id: tower-address-not-published
kind: incident
stage: multicluster
certainty: confirmed
title:
  en: The host's tower proxy has no address that members can reach
  zh: 主集群的 tower 代理没有成员集群可达的地址
explanation:
  en: An agent connects to the host's `tower` Service, a LoadBalancer. Without a load balancer its address stays pending, and the host cannot generate the agent's manifest.
  zh: agent 要连接主集群的 `tower` Service，其类型是 LoadBalancer。没有负载均衡时地址会一直是 pending，主集群也就无法生成 agent 清单。
steps:
- en: "On the host, publish tower's NodePort as `multicluster.proxyPublishAddress`, and allow the member to reach that port."
  zh: "在主集群上，把 tower 的 NodePort 地址设为 `multicluster.proxyPublishAddress`，并允许成员集群访问该端口。"
  skip_when: "kubesphere >= 4"
- en: "On 4.x, tower is an extension: set an address that the member can reach in its configuration."
  zh: "在 4.x 上，tower 是扩展组件：请在它的配置中设置成员集群能访问的地址。"
  skip_when: "kubesphere < 4"
- en: Restart ks-apiserver, and apply the newly generated agent manifest on the member.
  zh: 重启 ks-apiserver，再在成员集群上应用新生成的 agent 清单。
signatures:
- {text: "cannot generate agent deployment yaml", weight: 0.92}
- {text: "service has no public address", weight: 0.9}
- {text: "neither proxy address nor proxy service provided", weight: 0.85}
- {text: "invalid proxy address <name> should format like", weight: 0.8}
- {text: "Connection error: websocket: bad handshake", weight: 0.45, near: [agent.go]}
- {text: "tower LoadBalancer <ip> pending", weight: 0.65}
cues:
- {words: "tower + $pending|$unreachable|external-ip|$timeout", weight: 0.75}
- {words: "$multicluster + agent|代理连接 + $fail|$unreachable|$empty", weight: 0.6}
- {words: "agent.yaml + $empty|$missing|can't get|cannot get|获取不到|生成不了", weight: 0.7}
phrasings:
  en:
  - "tower external IP is pending"
  - "agent yaml is empty"
  - "cluster-agent cannot connect"
  - "agent connection never joins"
  - "what proxyPublishAddress to use"
  - "the console cannot generate the agent deployment"
  - "we have no LoadBalancer for the proxy service"
  - "proxyPublishAddress is not set"
  - "the console shows no agent.yaml for an agent connection"
  zh:
  - "tower 的外部 IP 一直 pending"
  - "生成不了 agent.yaml"
  - "cluster-agent 连不上"
  - "代理连接加入不了"
  - "proxyPublishAddress 填什么"
  - "代理连接生成不了 agent.yaml"
  - "tower 服务没有外部 IP"
  - "proxyPublishAddress 没填"
  - "成员集群的 agent 连不上主集群"
  - "选了代理连接，页面上没有 agent.yaml"
causes: [member-cluster-not-ready]
checks:
- {use: tower-address, suggests: [pending], refutes: [published]}
commands:
- run: "kubectl -n kubesphere-system patch clusterconfiguration ks-installer --type merge -p '{\"spec\":{\"multicluster\":{\"proxyPublishAddress\":\"http://${HOST_IP}:${NODE_PORT}\"}}}'"
  purpose: {en: "Publish tower's address", zh: "发布 tower 的地址"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 1
- run: "kubectl -n kubesphere-system rollout restart deploy/ks-apiserver"
  purpose: {en: "Restart ks-apiserver", zh: "重启 ks-apiserver"}
  where: control-plane
  risk: changes
  step: 3
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/multicluster-management/enable-multicluster/agent-connection.md
- https://github.com/kubesphere/kubesphere/blob/v3.4.1/pkg/kapis/cluster/v1alpha1/handler.go
- https://github.com/kubesphere/kubesphere/issues/5348
- https://pkg.go.dev/github.com/kubesphere-extensions/tower
examples:
  match:
  - "cannot generate agent deployment yaml for member cluster because tower.kubesphere-system.svc service has no public address"
  - "KubeSphere 多集群的 tower 服务一直 pending"
