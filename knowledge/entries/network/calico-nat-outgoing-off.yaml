id: calico-nat-outgoing-off
kind: incident
stage: network
certainty: confirmed
title:
  en: "Pods cannot reach outside addresses because Calico's NAT is off"
  zh: "Calico 未开启出站 NAT，Pod 无法访问集群外部"
explanation:
  en: "KubeKey 3.0.11 creates Calico's address pool with outgoing NAT off unless you ask for it. Packets then leave with a pod's address, and replies from outside the cluster never come back. 3.0.12 turns it on again, but only for new pools."
  zh: "KubeKey 3.0.11 创建 Calico 地址池时默认关闭出站 NAT。报文带着 Pod 地址发出，集群外的应答无法返回。3.0.12 恢复了默认开启，但只对新建的地址池有效。"
steps:
- en: "On a running cluster, set `natOutgoing` to true on the pool, unless your network routes pod addresses on purpose."
  zh: "已有集群请把地址池的 `natOutgoing` 设为 true，除非你的网络本来就直接路由 Pod 地址。"
- en: "For a new cluster, use KubeKey 3.0.12 or later, or set `network.calico.ipv4NatOutgoing: true`."
  zh: "新集群请使用 KubeKey 3.0.12 及以上版本，或设置 `network.calico.ipv4NatOutgoing: true`。"
cues:
- {words: "natoutgoing|nat_outgoing|ipv4natoutgoing + false|$off|$unreachable", weight: 0.75}
- {words: "3.0.11|v3.0.11 + pod|容器 + internet|outside|external|外网|公网|外部", weight: 0.8}
- {words: "calico + pod|容器 + internet|外网|公网 + $unreachable|ping", weight: 0.45}
conditions:
- {when: "kubekey >= 4.0", effect: rule-out}
phrasings:
  en:
  - "pods have no internet on a cluster made by kk 3.0.11"
  - "natOutgoing is false in the Calico pool"
  - "CALICO_IPV4POOL_NAT_OUTGOING is false"
  - "pods cannot ping outside IPs although the nodes can"
  - "pod traffic leaves the node without SNAT"
  - "Calico does not masquerade outgoing traffic"
  - "pods reach each other but no address outside the cluster"
  - "outside servers see the pod IP and cannot reply"
  zh:
  - "kk 3.0.11 装的集群 Pod 上不了外网"
  - "Calico 地址池的 natOutgoing 是 false"
  - "CALICO_IPV4POOL_NAT_OUTGOING 为 false"
  - "节点能 ping 通外网 IP，Pod 里不行"
  - "Pod 出站流量没有做 SNAT"
  - "Calico 没有对出站流量做地址伪装"
  - "Pod 之间互通但到不了集群外的地址"
  - "外部服务器看到的是 Pod IP，无法回包"
checks:
- {use: calico-nat, suggests: [disabled], refutes: [enabled]}
commands:
- run: kubectl patch ippools.crd.projectcalico.org default-ipv4-ippool --type merge -p '{"spec":{"natOutgoing":true}}'
  purpose: {en: Turn outgoing NAT on, zh: 开启出站 NAT}
  where: control-plane
  risk: changes
  step: 1
causes: [coredns-upstream-silent]
sources:
- https://github.com/kubesphere/kubekey/commit/6fea82be766ed5ad0161e84eb697fa459718a27d
examples:
  match:
  - "Cluster built with kk v3.0.11: pods cannot reach the internet"
  - "kk 3.0.11 装的集群，Pod 里访问不了外网"
