id: conntrack-module-not-loaded
kind: incident
stage: network
certainty: confirmed
title:
  en: "The nf_conntrack module is not loaded"
  zh: "未加载 nf_conntrack 内核模块"
explanation:
  en: "kube-proxy sets the size of the connection table when it starts, and exits if the kernel has none. Rocky Linux 9 does not load the module by default."
  zh: "kube-proxy 启动时要设置连接跟踪表的大小，内核中没有这张表就会退出。Rocky Linux 9 默认不加载该模块。"
steps:
- en: "Load the module, now and at every boot. kube-proxy recovers at its next restart."
  zh: "立即加载该模块，并设为开机加载。kube-proxy 下次重启后即可恢复。"
- en: "If modprobe cannot find it, install the module packages of the running kernel, or reboot into the kernel that is installed."
  zh: "如果 modprobe 找不到该模块，请安装当前内核的模块包，或重启进入已安装的内核。"
signatures:
- {text: "open /proc/sys/net/netfilter/nf_conntrack_max: no such file", weight: 0.92}
- {text: "cannot stat /proc/sys/net/netfilter/nf_conntrack_max", weight: 0.5, generic: true}
phrasings:
  en:
  - "kube-proxy says nf_conntrack_max does not exist"
  - "nf_conntrack is not loaded after a reboot"
  - "kube-proxy exits on Rocky 9 over a conntrack file"
  zh:
  - "kube-proxy 提示 nf_conntrack_max 不存在"
  - "重启后 nf_conntrack 模块没加载"
  - "Rocky 9 上 kube-proxy 因 conntrack 文件退出"
causes: [service-ip-timeout, service-network-broken, ha-haproxy-service-ip-timeout, pod-crash-loop, cluster-dns-failure]
checks:
- {use: "conntrack-table", suggests: ["unloaded"], refutes: ["roomy", "full"]}
- {use: kube-proxy-log}
commands:
- run: "sudo modprobe nf_conntrack && echo nf_conntrack | sudo tee /etc/modules-load.d/nf_conntrack.conf"
  purpose: {en: "Load nf_conntrack", zh: "加载 nf_conntrack"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/kops/pull/17968
- https://github.com/rancher-archives/rke/issues/642
examples:
  match:
  - "E0412 09:14:02.118 1 run.go:72] \"command failed\" err=\"open /proc/sys/net/netfilter/nf_conntrack_max: no such file or directory\""
