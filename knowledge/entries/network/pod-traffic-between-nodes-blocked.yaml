id: pod-traffic-between-nodes-blocked
kind: incident
stage: network
certainty: likely
title:
  en: Pod traffic does not cross between nodes
  zh: Pod 流量无法跨节点
explanation:
  en: KubeKey's Calico wraps pod traffic in IPIP, which is neither TCP nor UDP, so security groups that open only ports still drop it. Flannel needs UDP 8472. Pods then work on one node and time out across nodes.
  zh: KubeKey 部署的 Calico 用 IPIP 封装 Pod 流量，它既不是 TCP 也不是 UDP，所以只放行端口的安全组仍会丢弃它；Flannel 则需要 UDP 8472。结果是同节点的 Pod 互通，跨节点就超时。
steps:
- en: Allow IPIP (IP protocol 4) and TCP 179 between the nodes, UDP 4789 for Calico in VXLAN mode, or UDP 8472 for Flannel.
  zh: 在节点之间放行 IPIP（IP 协议号 4）和 TCP 179；Calico 的 VXLAN 模式放行 UDP 4789，Flannel 放行 UDP 8472。
- en: 'Where IPIP cannot pass, create the cluster with `ipipMode: Never` and `vxlanMode: Always` under `network.calico`.'
  zh: 'IPIP 无法通过时，在 `network.calico` 下设置 `ipipMode: Never` 和 `vxlanMode: Always` 来创建集群。'
  skip_when: kubekey >= 4
- en: Where IPIP cannot pass, choose VXLAN through the Helm values of Calico's operator, in `cni.calico.values`.
  zh: IPIP 无法通过时，在 `cni.calico.values` 中通过 Calico operator 的 Helm values 改用 VXLAN。
  skip_when: kubekey < 4
- en: For Flannel behind NAT, try turning off checksum offload on flannel.1.
  zh: Flannel 位于 NAT 之后时，可以尝试关闭 flannel.1 的校验和卸载。
cues:
- {words: "pod|container|容器 + across nodes|between nodes|different nodes|another node|other nodes|cross-node|跨节点|跨主机|不同节点|其他节点 + $unreachable|$timeout|can't ping|cannot ping", weight: 0.75}
- {words: "ipip|tunl0|vxlan + $unreachable|$unsupported|drop", weight: 0.7}
- {words: "pod + ping + node1|node2|azure|aws|openstack|阿里云|腾讯云 + $fail|$unreachable", weight: 0.66}
phrasings:
  en:
  - "pods on different nodes cannot ping each other"
  - "it only works when both pods are on one node"
  - "IPIP is blocked by my cloud"
  - "services time out when the pod is on another node"
  - "cross-node pod networking is broken"
  - "the NodePort answers only on the node that hosts the pod"
  - "tunl0 sends packets but receives none"
  - "on OpenStack or Azure the master cannot ping pods on workers"
  - "pods on one node cannot ping pods on another on cloud VMs"
  - "a NodePort answers only on the node that runs the pod"
  zh:
  - "跨节点的 Pod ping 不通"
  - "只有同一节点上的 Pod 能互通"
  - "云上不支持 IPIP"
  - "Pod 在其他节点时 service 就超时"
  - "不同主机的容器网络不通"
  - "只有 Pod 所在节点能访问 NodePort"
  - "master ping 不通 worker 上的 Pod"
  - "同节点能通，跨机器就不通"
  - "云上 IPIP 包被丢了"
  - "云主机上不同节点的 Pod 互相 ping 不通"
  - "NodePort 只有 pod 所在节点能访问"
conditions:
- {when: "nodes == 1", effect: rule-out}
causes: [cluster-dns-failure, ks-webhook-unreachable, console-unreachable, redis-unreachable, minio-deploy-failed, apiservice-unavailable, ks-apiserver-down, service-ip-timeout]
checks:
- {use: tunnel-ping, proves: [lost], given: ["peer-ping:answers", "nodes:ready"]}
- {use: pod-ping, proves: [lost], refutes: [answers], given: ["nodes:ready"]}
- {use: pod-to-api, suggests: [fails]}
commands:
- run: sudo timeout 15 tcpdump -ni any -c 10 'ip proto 4 or udp port 8472 or udp port 4789'
  purpose: {en: Watch for tunnel packets on the pod's node meanwhile, zh: 同时在 Pod 所在节点抓隧道报文}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: nothing arrives.', zh: 异常：收不到任何报文。}
- run: sudo ethtool -K flannel.1 tx-checksum-ip-generic off
  purpose: {en: Turn checksum offload off, zh: 关闭校验和卸载}
  where: every-node
  risk: changes
  step: 4
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/network-access.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/calico/tasks/main.yaml
- https://github.com/flannel-io/flannel/blob/04e17d4b81ca1a293ea56943ceebc9a88fad10cf/Documentation/backends.md
- https://github.com/projectcalico/calico/blob/00157c193174b8fe2db174a01edc831a945df8de/felix/config/config_params.go
examples:
  match:
  - With calico, pods on different nodes cannot reach each other, but on the same node they can
  - k8s 集群里跨节点的 pod 网络不通
