id: node-has-no-nameserver
kind: incident
stage: network
certainty: likely
title:
  en: The node's resolv.conf has no nameserver
  zh: 节点的 resolv.conf 中没有 DNS 服务器
explanation:
  en: CoreDNS and nodelocaldns refuse to start without an upstream to forward to. Offline machines often have an empty or missing /etc/resolv.conf.
  zh: 没有可转发的上游时，CoreDNS 和 nodelocaldns 会拒绝启动。离线环境的机器上 /etc/resolv.conf 常常为空或不存在。
steps:
- en: Add a `nameserver` line that is not a loopback address on every node, then restart the DNS pods.
  zh: 在每个节点上添加一行非回环地址的 `nameserver`，然后重启 DNS Pod。
signatures:
- {text: "no nameservers found", weight: 0.92}
- {pod: nodelocaldns, status: [CrashLoopBackOff, Error], weight: 0.45}
- {text: "failed to \"StartContainer\" for \"node-cache\"", weight: 0.45}
- {text: "Wrong argument count or unexpected line ending after '.'", weight: 0.6, near: ["plugin/forward"]}
cues:
- {words: "resolv.conf + $empty|$missing + coredns|nodelocaldns", weight: 0.7}
- {words: "coredns|nodelocaldns + $crash + $offline", weight: 0.55}
phrasings:
  en:
  - "nodelocaldns says no nameservers found"
  - "coredns crashes in an offline install"
  - "resolv.conf is empty on the nodes"
  - "there is no DNS server in my network"
  - "plugin/forward error in coredns"
  - "plugin/forward complains that it has no upstream"
  - "our isolated servers have no DNS configured and the DNS pods exit"
  - "NetworkManager emptied resolv.conf"
  zh:
  - "nodelocaldns 报 no nameservers found"
  - "离线安装后 coredns 起不来"
  - "节点的 resolv.conf 是空的"
  - "内网没有 DNS 服务器"
  - "coredns 的 forward 插件报错"
  - "内网机器没配 DNS，nodelocaldns 起不来"
  - "coredns 日志说 no nameservers found"
  - "resolv.conf 里只有注释"
  - "离线装完 DNS 的 Pod 一直崩"
causes: [cluster-dns-failure, pod-crash-loop, pod-stuck-creating]
checks:
- {use: nameservers, proves: [none], refutes: [remote, loopback], given: ["failing-pods:crashing", "kubelet-errors:crashing"]}
- {use: coredns-log}
commands:
- run: kubectl -n kube-system rollout restart deploy/coredns ds/nodelocaldns
  purpose: {en: Restart DNS after the fix, zh: 修复后重启 DNS}
  where: control-plane
  risk: changes
  step: 1
- run: echo 'nameserver ${DNS_SERVER}' | sudo tee -a /etc/resolv.conf
  purpose: {en: Add a name server, zh: 添加 DNS 服务器}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/README.md
- https://github.com/easzlab/kubeasz/issues/1010
examples:
  match:
  - "kubectl -n kube-system logs nodelocaldns-x7k2p\nplugin/forward: no nameservers found"
  - 节点的 resolv.conf 是空的，nodelocaldns 起不来
