id: iptables-backend-mismatch
kind: incident
stage: network
certainty: likely
title:
  en: The node and its network pods use different iptables backends
  zh: 节点与网络组件使用了不同的 iptables 后端
explanation:
  en: Newer systems use nftables, while older kube-proxy, nodelocaldns and Istio images use legacy iptables. They fail if the legacy modules are not loaded, or write rules that the other side cannot see.
  zh: 较新的系统使用 nftables，而旧版 kube-proxy、nodelocaldns 和 Istio 镜像使用 legacy iptables。没有加载 legacy 模块时它们会失败，或者写入的规则对方看不到。
steps:
- en: Load the legacy modules and keep them in /etc/modules-load.d, or use newer component versions. On Debian 10, switching the host to iptables-legacy also works.
  zh: 加载 legacy 模块并写入 /etc/modules-load.d，或使用较新版本的组件。在 Debian 10 上也可以把主机切换为 iptables-legacy。
signatures:
- {text: "can't initialize iptables table", weight: 0.78, needs: [kube-proxy, nodelocaldns, node-cache, calico, istio-init, "proxier.go"]}
- {text: "iptables-restore: unable to initialize table", weight: 0.78, generic: true}
- {text: "Couldn't load target `KUBE-MARK-DROP", weight: 0.7}
- {text: "is incompatible, use 'nft' tool", weight: 0.75, generic: true}
cues:
- {words: "nftables|iptables-legacy|nf_tables + $fail|$crash|$unreachable", weight: 0.6}
phrasings:
  en:
  - "can't initialize iptables table nat"
  - "kube-proxy fails on a system with nftables"
  - "istio-init crashes on RHEL 8"
  - "iptables legacy versus nft"
  - "nodelocaldns has iptables errors on Rocky 9"
  - "table does not exist, do you need to insmod"
  - "a warning says iptables-legacy tables present"
  - "nodelocaldns cannot add its rules on an nft host"
  zh:
  - "无法初始化 iptables 的 nat 表"
  - "nftables 系统上 kube-proxy 报错"
  - "RHEL 8 上 istio-init 起不来"
  - "iptables legacy 和 nft 不一致"
  - "Rocky 9 上 nodelocaldns 报 iptables 错误"
  - "容器里报 iptables 的 nat 表不存在"
  - "系统用的是 nft，kube-proxy 规则不生效"
  - "istio-init 执行 iptables-restore 失败"
  - "legacy 和 nft 两套规则混在一起"
causes: [service-network-broken, service-ip-timeout, pod-crash-loop, calico-node-not-ready]
checks:
- {use: calico-log}
- {use: kube-proxy-log}
questions:
- ask: {en: 'Is the node a system that uses nftables, such as RHEL 8, Debian 10 or later?', zh: 节点是否是使用 nftables 的系统，如 RHEL 8、Debian 10 或更新版本？}
commands:
- run: sudo iptables --version; lsmod | grep -E 'ip_tables|iptable_nat'
  purpose: {en: Show the backend and legacy modules, zh: 查看后端和 legacy 模块}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: nf_tables with no modules listed.', zh: 异常：显示 nf_tables 且没有列出模块。}
- run: sudo modprobe -a ip_tables iptable_nat iptable_filter
  purpose: {en: Load the legacy modules, zh: 加载 legacy 模块}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubermatic/kubeone/issues/1037
- https://github.com/kubernetes/kubernetes/issues/71305
- https://github.com/kubernetes/website/pull/16271
- https://github.com/qoomon/docker-host/issues/67
examples:
  match:
  - "kubectl -n kube-system logs kube-proxy-7xk2p\niptables v1.8.4 (legacy): can't initialize iptables table `nat': Table does not exist (do you need to insmod?)"
