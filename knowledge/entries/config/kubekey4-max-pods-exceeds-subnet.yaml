id: kubekey4-max-pods-exceeds-subnet
kind: incident
stage: config
certainty: confirmed
title:
  en: "A node's subnet is too small for `max_pods`"
  zh: "节点子网容纳不下 `max_pods`"
explanation:
  en: "Each node gets one subnet of the pod range. The default /24 has 254 addresses, and KubeKey 4 refuses a higher limit on pods."
  zh: "每个节点分得 Pod 网段中的一个子网。默认的 /24 有 254 个地址，Pod 上限高于此数时 KubeKey 4 会拒绝。"
steps:
- en: "Lower `kubernetes.kubelet.max_pods`, or lower `cni.ipv4_mask_size`: 23 allows 510 pods a node, and half as many nodes."
  zh: "调小 `kubernetes.kubelet.max_pods`，或调小 `cni.ipv4_mask_size`：设为 23 时每节点可有 510 个 Pod，但节点数减半。"
signatures:
- {text: "maximum number of pods per node exceeds the number of available", weight: 0.93}
phrasings:
  en:
  - "max_pods exceeds the available addresses"
  - "kk 4 refuses 300 pods a node"
  - "ipv4_mask_size is too small for my pod limit"
  zh:
  - "max_pods 超过可用地址数"
  - "kk 4 不允许每节点 300 个 Pod"
  - "ipv4_mask_size 容纳不下 Pod 上限"
causes: [kk-step-failed]
questions:
- ask: {en: "Did you change `max_pods` or the mask size?", zh: "你改过 `max_pods` 或掩码长度吗？"}
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/precheck/network/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/defaults/defaults/main/01-cluster_require.yaml
examples:
  match:
  - "stderr: The configured maximum number of pods per node exceeds the number of available IPv4 addresses in the pod CIDR range."
