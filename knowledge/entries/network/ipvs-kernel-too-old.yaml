id: ipvs-kernel-too-old
kind: incident
stage: network
certainty: likely
title:
  en: "kube-proxy 1.18 cannot read IPVS entries on this kernel"
  zh: "kube-proxy 1.18 在当前内核上无法读取 IPVS 条目"
explanation:
  en: "In IPVS mode, kube-proxy of early Kubernetes 1.18 releases misreads what old kernels report, and stops updating a service's backends. Services and NodePorts then work on some nodes only."
  zh: "在 IPVS 模式下，早期 Kubernetes 1.18 的 kube-proxy 会误读旧内核返回的数据，无法再更新服务的后端，导致 Service 和 NodePort 只在部分节点可用。"
steps:
- en: "Upgrade the kernel, or use a later Kubernetes release."
  zh: "升级内核，或改用更新的 Kubernetes 版本。"
signatures:
- {text: "parseIP Error ip=[", weight: 0.92}
cues:
- {words: "parseip + kube-proxy|ipvs", weight: 0.75}
phrasings:
  en:
  - "kube-proxy logs parseIP Error"
  - "Failed to list IPVS destinations"
  - "kube-proxy fails to sync endpoints on 1.18"
  - "IPVS keeps old backends on CentOS 7"
  - "services point at dead pods with kube-proxy 1.18"
  - "a parseIP error with many zeros"
  - "ipvsadm shows stale destinations"
  - "kube-proxy cannot sync a service in ipvs mode"
  zh:
  - "kube-proxy 日志报 parseIP Error"
  - "提示 Failed to list IPVS destinations"
  - "1.18 的 kube-proxy 同步 endpoint 失败"
  - "CentOS 7 上 IPVS 后端不更新"
  - "kube-proxy 1.18 的服务指向已删除的 Pod"
  - "parseIP 报错后面一串 0"
  - "ipvsadm 里是过期的后端"
  - "ipvs 模式下 kube-proxy 同步服务失败"
causes: [service-network-broken, service-ip-timeout, cluster-dns-failure, console-unreachable]
checks:
- {use: kube-proxy-log}
questions:
- ask: {en: "Is it Kubernetes 1.18 on a 3.10 kernel?", zh: "是否为 Kubernetes 1.18 加 3.10 内核？"}
  yes_when: "kubernetes == 1.18 and kernel < 4.0"
  no_when: "kernel >= 4.1"
sources:
- https://github.com/kubernetes/kubernetes/issues/89632
- https://github.com/kubernetes/kubernetes/issues/89520
- https://github.com/kubernetes/kubernetes/pull/90678
examples:
  match:
  - "E0331 proxier.go:1950] Failed to list IPVS destinations, error: parseIP Error ip=[10 233 64 9 0 0 0 0 0 0 0 0 0 0 0 0]"
