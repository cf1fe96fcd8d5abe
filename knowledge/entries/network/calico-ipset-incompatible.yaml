id: calico-ipset-incompatible
kind: incident
stage: network
certainty: confirmed
title:
  en: Calico's ipset does not match the node's kernel
  zh: Calico 自带的 ipset 与节点内核不兼容
explanation:
  en: The ipset program inside the Calico image cannot read sets made by a newer kernel and kube-proxy, or the kernel lacks the set types. Felix then never becomes ready and pods lose their network.
  zh: Calico 镜像内的 ipset 读不了较新内核和 kube-proxy 创建的集合，或者内核缺少相应的集合类型。Felix 因此无法就绪，Pod 网络也会中断。
steps:
- en: Upgrade Calico, or build the cluster with a KubeKey release that ships a newer one. On a cut-down kernel, enable the ip_set modules.
  zh: 升级 Calico，或使用自带新版 Calico 的 KubeKey 建集群。如果是裁剪过的内核，需启用 ip_set 相关模块。
signatures:
- {text: "Kernel and userspace incompatible", weight: 0.92}
- {text: "Bad return code from 'ipset list", weight: 0.75}
- {text: "Kernel error received: set type not supported", weight: 0.8}
- {text: "Failed to update IP sets after multiple retries", weight: 0.7}
- {text: "Couldn't load match `set'", weight: 0.68, needs: ["felix", "calico"]}
cues:
- {words: "calico|felix + ipset + $fail|$unsupported", weight: 0.72}
phrasings:
  en:
  - "ipset kernel and userspace incompatible"
  - "calico broke after a kernel upgrade"
  - "felix is not ready on Ubuntu 24.04"
  - "calico logs ipset errors"
  - "settype revision not supported"
  - "felix logs a bad return code from ipset list"
  - "settype with revision not supported by userspace"
  - "calico-node panics on ipsets after an OS update"
  zh:
  - "ipset 内核与用户态不兼容"
  - "升级内核后 calico 不正常"
  - "新系统上 felix 无法就绪"
  - "calico 日志一直报 ipset 错误"
  - "ipset 版本不支持"
  - "felix 执行 ipset list 失败"
  - "提示内核和用户态不兼容"
  - "升级内核后 calico-node 一直 0/1"
  - "日志说 ipset 的 revision 不支持"
causes: [calico-node-not-ready, pod-crash-loop, service-network-broken]
checks:
- {use: calico-log}
sources:
- https://github.com/projectcalico/calico/issues/8372
- https://github.com/projectcalico/calico/issues/9310
- https://github.com/projectcalico/felix/issues/2083
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/calico/tasks/main.yaml
examples:
  match:
  - "felix/ipsets.go 569: Bad return code from 'ipset list'. stderr=\"ipset v7.11: Kernel and userspace incompatible: settype hash:ip,port with revision 7 not supported by userspace.\""
  - calico-node fails with ipset errors since we moved to a new kernel
