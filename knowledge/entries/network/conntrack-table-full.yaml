id: conntrack-table-full
kind: incident
stage: network
certainty: confirmed
title:
  en: "The node's connection table is full"
  zh: "节点的连接跟踪表已满"
explanation:
  en: "The kernel drops new connections once the table is full, so calls time out at random. kube-proxy sets the limit each time it starts, by default to 32768 a core and at least 131072."
  zh: "表满后内核会丢弃新连接，表现为随机超时。kube-proxy 每次启动都会设置该上限，默认每核 32768，且不少于 131072。"
steps:
- en: "Raise the limit on that node."
  zh: "调大该节点的上限。"
- en: "To keep it, raise `conntrack.min` in kube-proxy's ConfigMap and restart kube-proxy."
  zh: "要长期生效，请调大 kube-proxy ConfigMap 中的 `conntrack.min` 并重启 kube-proxy。"
signatures:
- {text: "nf_conntrack: table full, dropping packet", weight: 0.9, generic: true}
phrasings:
  en:
  - "dmesg says the conntrack table is full"
  - "the node drops packets when it has many connections"
  - "nf_conntrack_count has reached its maximum"
  zh:
  - "dmesg 提示 conntrack 表满"
  - "连接数一多节点就丢包"
  - "nf_conntrack_count 达到上限"
causes: [service-ip-timeout, service-network-broken, ha-haproxy-service-ip-timeout, pod-crash-loop, cluster-dns-failure]
checks:
- {use: "conntrack-table", proves: ["full"]}
commands:
- run: "sudo sysctl -w net.netfilter.nf_conntrack_max=$((2 * $(cat /proc/sys/net/netfilter/nf_conntrack_max)))"
  purpose: {en: "Double the limit", zh: "将上限加倍"}
  where: failing-node
  risk: changes
  step: 1
- run: "kubectl -n kube-system rollout restart ds/kube-proxy"
  purpose: {en: "Restart kube-proxy", zh: "重启 kube-proxy"}
  where: control-plane
  risk: changes
  step: 2
sources:
- https://github.com/kubernetes/kubernetes/issues/18604
- https://github.com/kubernetes/kops/pull/2223
examples:
  match:
  - "Pods on one Kubernetes node time out now and then.\n[88120.4411] nf_conntrack: table full, dropping packet"
