id: neighbour-table-full
kind: incident
stage: network
certainty: confirmed
title:
  en: "The node's ARP table is full"
  zh: "节点的 ARP 表已满"
explanation:
  en: "The kernel keeps at most 1024 neighbours by default, for the node and all its pods together. Past that, packets to a new address fail."
  zh: "内核默认最多保存 1024 个邻居表项，由节点及其所有 Pod 共用。超出后，发往新地址的报文会失败。"
steps:
- en: "Raise the table's limits."
  zh: "调大邻居表的上限。"
signatures:
- {text: "neighbor table overflow", weight: 0.88, generic: true}
- {text: "Neighbour table overflow", weight: 0.88, generic: true}
phrasings:
  en:
  - "dmesg is full of arp_cache overflow"
  - "the neighbour table overflows on a busy node"
  - "gc_thresh3 is too low"
  zh:
  - "dmesg 里全是 arp_cache overflow"
  - "节点邻居表溢出"
  - "gc_thresh3 太小"
causes: [service-ip-timeout, service-network-broken, ha-haproxy-service-ip-timeout, pod-crash-loop, cluster-dns-failure]
questions:
- ask: {en: "Does the kernel log still add that line?", zh: "内核日志是否仍在出现这一行？"}
commands:
- run: "printf 'net.ipv4.neigh.default.gc_thresh%s\\n' 2=8192 3=16384 | sudo tee /etc/sysctl.d/99-zz-neighbours.conf && sudo sysctl -p /etc/sysctl.d/99-zz-neighbours.conf"
  purpose: {en: "Allow more neighbours", zh: "允许更多邻居表项"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/e2b-dev/infra/pull/3508
- https://github.com/bitcoin-dev-project/warnet/pull/196
examples:
  match:
  - "k8s worker loses pods at random\nkernel: neighbour: arp_cache: neighbor table overflow!"
