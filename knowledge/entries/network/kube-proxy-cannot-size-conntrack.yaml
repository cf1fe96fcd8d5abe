id: kube-proxy-cannot-size-conntrack
kind: incident
stage: network
certainty: confirmed
title:
  en: "kube-proxy may not resize the connection table in a container"
  zh: "容器中的 kube-proxy 无权调整连接跟踪表"
explanation:
  en: "The node is itself a container, such as LXC or kind. Only its host may change `nf_conntrack_max`, and kube-proxy exits when its own attempt fails."
  zh: "该节点本身是容器（如 LXC 或 kind）。只有宿主机能修改 `nf_conntrack_max`，kube-proxy 修改失败后就会退出。"
steps:
- en: "Set `conntrack.maxPerCore: 0` in kube-proxy's ConfigMap, so that it leaves the limit alone, and restart it."
  zh: "在 kube-proxy 的 ConfigMap 中设置 `conntrack.maxPerCore: 0`，让它不再修改上限，然后重启。"
- en: "Or use a full VM as the node."
  zh: "或者改用完整的虚拟机作为节点。"
signatures:
- {text: "nf_conntrack_max: permission denied", weight: 0.9}
- {text: "nf_conntrack_max: read-only file system", weight: 0.88}
- {text: "write /sys/module/nf_conntrack/parameters/hashsize", weight: 0.8}
phrasings:
  en:
  - "kube-proxy is denied nf_conntrack_max"
  - "kube-proxy crashes inside LXC"
  - "kube-proxy cannot write the conntrack hashsize"
  zh:
  - "kube-proxy 写 nf_conntrack_max 没有权限"
  - "LXC 里 kube-proxy 反复重启"
  - "kube-proxy 改不了 conntrack hashsize"
causes: [service-ip-timeout, service-network-broken, ha-haproxy-service-ip-timeout, pod-crash-loop, cluster-dns-failure]
checks:
- {use: "container-host", suggests: ["container"]}
- {use: kube-proxy-log}
commands:
- run: "kubectl -n kube-system edit configmap kube-proxy"
  purpose: {en: "Edit kube-proxy's settings", zh: "修改 kube-proxy 配置"}
  where: control-plane
  risk: changes
  step: 1
- run: "kubectl -n kube-system rollout restart ds/kube-proxy"
  purpose: {en: "Restart kube-proxy", zh: "重启 kube-proxy"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/minikube/issues/11418
- https://github.com/bsycorp/kind/issues/31
- https://github.com/canonical/microk8s/pull/2777
examples:
  match:
  - "E0303 11:20:41.220 1 server.go:556] \"Error running ProxyServer\" err=\"open /proc/sys/net/netfilter/nf_conntrack_max: permission denied\""
