id: netfilter-extension-missing
kind: incident
stage: network
certainty: likely
title:
  en: "The kernel lacks an iptables extension"
  zh: "内核缺少 iptables 扩展模块"
explanation:
  en: "kube-proxy or the network plugin asked for a rule whose kernel module cannot be loaded, so none of that batch of rules was written."
  zh: "kube-proxy 或网络插件要写入的规则依赖某个无法加载的内核模块，整批规则因此都没有生效。"
steps:
- en: "Install all the module packages of the running kernel. If the kernel was updated, reboot."
  zh: "安装当前内核的全部模块包。如果内核升级过，请重启。"
signatures:
- {text: "revision 0 not supported, missing kernel module", weight: 0.72, generic: true, near: ["iptables-restore", "kube-proxy", "proxier.go", "felix"]}
phrasings:
  en:
  - "iptables says an extension revision is not supported"
  - "kube-proxy asks about a missing kernel module"
  - "xt_ modules are missing on the node"
  zh:
  - "iptables 提示扩展版本不支持"
  - "kube-proxy 提示 missing kernel module"
  - "节点缺少 xt_ 模块"
causes: [service-ip-timeout, service-network-broken, ha-haproxy-service-ip-timeout, pod-crash-loop, cluster-dns-failure, calico-node-not-ready]
checks:
- {use: kube-proxy-log}
sources:
- https://github.com/rancher/rke2/issues/8487
- https://github.com/rancher/rke2/issues/8498
- https://github.com/kubernetes/kubernetes/issues/12459
examples:
  match:
  - "proxier.go:1511] \"Failed to execute iptables-restore\" err=\"exit status 2: Warning: Extension comment revision 0 not supported, missing kernel module?\""
