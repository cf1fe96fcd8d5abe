id: calico-bgp-not-established
kind: incident
stage: network
certainty: likely
title:
  en: Calico cannot form BGP sessions between nodes
  zh: Calico 节点之间无法建立 BGP 连接
explanation:
  en: "Calico exchanges pod routes over TCP port 179. The peers named in the message cannot be reached on it: the port is blocked, the peer is down, or Calico picked the wrong address for it."
  zh: Calico 通过 TCP 179 端口交换 Pod 路由。消息中列出的对端在该端口上不可达：可能是端口被拦截、对端宕机，或 Calico 为它选错了地址。
steps:
- en: If the listed addresses are your nodes' own, allow TCP 179 between all nodes.
  zh: 如果列出的就是节点自己的地址，在所有节点之间放行 TCP 179。
  tried: $firewall + $off
- en: If they belong to another interface, set Calico's address autodetection. Remove Calico nodes that no longer exist.
  zh: 如果这些地址属于其他网卡，设置 Calico 的地址自动检测方式；已不存在的 Calico 节点应当移除。
signatures:
- {text: "BGP not established", weight: 0.82}
- {text: "Number of node(s) with BGP peering established = 0", weight: 0.4}
cues:
- {words: "bgp|bird + $fail|$not-ready|not established|$unreachable", weight: 0.65}
- {words: "bgp|bird + $not-ready|not established|没建立|未建立", weight: 0.75}
phrasings:
  en:
  - "calico says BIRD is not ready"
  - "BIRD is not ready"
  - "BGP not established with the other nodes"
  - "calico peers stay in Connect"
  - "port 179 is blocked"
  - "calico readiness fails about BGP"
  - "the readiness probe reports zero peers established"
  - "calicoctl node status shows Active or Passive"
  - "port 179 between the nodes is closed"
  zh:
  - "calico 提示 BIRD 未就绪"
  - "BIRD is not ready 怎么办"
  - "calico 的 BGP 建立不起来"
  - "calico 邻居状态不是 Established"
  - "179 端口不通"
  - "calico 就绪探针报 BGP 错误"
  - "就绪探针提示 BIRD is not ready"
  - "calicoctl 看邻居状态不是 Established"
  - "节点之间 179 端口不通"
  - "BGP 邻居建立不起来"
causes: [calico-node-not-ready, pod-traffic-between-nodes-blocked, cluster-dns-failure, installer-wait-hang]
checks:
- {use: calico-log}
questions:
- ask: {en: 'Are the addresses in the message your nodes'' real ones?', zh: 消息中的地址是节点的真实地址吗？}
  answers:
  - {en: 'Yes', zh: 是, points_to: [calico-bgp-not-established], against: [calico-wrong-interface]}
  - {en: 'No', zh: 不是, points_to: [calico-wrong-interface]}
commands:
- run: sudo ss -tn '( sport = :179 or dport = :179 )'
  purpose: {en: List the BGP sessions, zh: 列出 BGP 连接}
  where: failing-node
  risk: read-only
  expect: {en: 'Good: one ESTAB line for each other node.', zh: 正常：其他每个节点各有一行 ESTAB。}
- run: sudo firewall-cmd --permanent --add-rich-rule='rule family=ipv4 source address=${NODE_CIDR} port port=179 protocol=tcp accept' && sudo firewall-cmd --reload
  purpose: {en: 'Allow BGP from the nodes, with firewalld', zh: 在 firewalld 中放行节点间的 BGP}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/tigera/docs/blob/main/calico/operations/troubleshoot/troubleshooting.mdx
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/network-access.md
examples:
  match:
  - "Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 192.0.2.11,192.0.2.12"
  - Calico says BIRD is not ready on both workers
