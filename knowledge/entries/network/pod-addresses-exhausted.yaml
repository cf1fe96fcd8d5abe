id: pod-addresses-exhausted
kind: incident
stage: network
certainty: likely
title:
  en: The node has no pod addresses left
  zh: 节点的 Pod 地址已用完
explanation:
  en: Each node gets a small range of pod addresses, a /24 by default. If it runs far fewer pods than that, reservations left under /var/lib/cni/networks by failed pods have filled the range.
  zh: 每个节点只分到一小段 Pod 地址，默认是 /24。如果实际 Pod 数远少于此，就是失败的 Pod 留在 /var/lib/cni/networks 下的地址记录占满了这段地址。
steps:
- en: Drain the node, and stop the kubelet and its containers. Only then move the stale records away, and reboot the node.
  zh: 排空节点，停止 kubelet 及其容器。之后才能移走过期的记录，再重启节点。
signatures:
- {text: "no IP addresses available in range set", weight: 0.92}
- {text: "failed to allocate for range 0", weight: 0.8}
- {text: "No more free affine blocks", weight: 0.68}
- {text: "Assigned 0 out of 1 requested IPv4 addresses", weight: 0.62}
cues:
- {words: "pod + $address + exhausted|run out|ran out|耗尽|用完|分配不到", weight: 0.65}
phrasings:
  en:
  - "no IP addresses available in range set"
  - "pods cannot get an IP on one node"
  - "the pod range is exhausted"
  - "failed to allocate for range 0"
  - "leaked pod IPs"
  - "host-local IPAM has nothing left"
  - "the calico IP pool has no free blocks"
  zh:
  - "提示没有可用的 IP 地址"
  - "某个节点上的 Pod 分配不到 IP"
  - "Pod 网段地址耗尽"
  - "failed to allocate for range 0"
  - "Pod IP 泄漏"
  - "提示没有可分配的 IP"
  - "节点上 Pod 不多但地址用光了"
  - "IP 池耗尽，新 Pod 建不了"
  - "/var/lib/cni/networks 里全是残留记录"
causes: [pod-stuck-creating]
checks:
- {use: pod-events}
questions:
- ask: {en: 'Does that node run far fewer pods than its range has addresses?', zh: 该节点上的 Pod 数量是否远少于其网段的地址数？}
commands:
- run: sudo find /var/lib/cni/networks -type f | wc -l
  purpose: {en: Count the reserved addresses, zh: 统计已占用的地址}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: about 250 with few pods.', zh: 异常：Pod 不多却有约 250 条。}
- run: sudo mv /var/lib/cni/networks /var/lib/cni/networks.old
  purpose: {en: Move the records aside, zh: 移走地址记录}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/k3s-io/k3s/issues/5885
- https://github.com/k3s-io/k3s/issues/7078
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
examples:
  match:
  - "Failed to create pod sandbox: failed to allocate for range 0: no IP addresses available in range set: 10.233.65.1-10.233.65.254"
