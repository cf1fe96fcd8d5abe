id: upgrade-version-skew
kind: incident
stage: upgrade
certainty: confirmed
title:
  en: The versions are too far apart for kubeadm
  zh: 版本跨度超出 kubeadm 的限制
explanation:
  en: kubeadm moves the control plane one minor version at a time, and refuses when kubelets lag too far behind. A half-finished upgrade often leaves nodes on different versions.
  zh: kubeadm 每次只能把控制平面升一个次版本，kubelet 落后太多时也会拒绝。升级中断后，各节点版本往往不一致。
steps:
- en: Bring every node to the control plane's version first, then go up one minor version.
  zh: 先把所有节点升到与控制平面相同的版本，再升一个次版本。
signatures:
- {text: "kubeadm can upgrade only 1 minor version at a time", weight: 0.92}
- {text: "kubelets in this cluster that are too old", weight: 0.92}
- {text: "is at least one minor release higher than the kubeadm minor release", weight: 0.9}
- {text: "can only be used to upgrade to Kubernetes version", weight: 0.85}
- {text: "version argument is invalid due to these", weight: 0.8}
- {text: "skipping MINOR versions when upgrading is unsupported", weight: 0.92}
- {text: "only supports deploying clusters with the control plane version", weight: 0.85, near: ["[upgrade/config]"]}
cues:
- {words: "$upgrade + skew|too old|too high|版本不一致|跨度 + kubelet|kubeadm|$node", weight: 0.72}
phrasings:
  en:
  - "kubelets are too old"
  - "version skew error"
  - "kubeadm says the version is too high"
  - "nodes on mixed versions after an upgrade"
  - "cannot skip a kubernetes minor"
  - "the specified version is at least one minor release higher than kubeadm"
  - "kubeadm only supports newer control planes"
  - "my nodes are on mixed versions after an aborted upgrade"
  zh:
  - "kubelet 版本太旧"
  - "版本偏差报错"
  - "kubeadm 提示版本过高"
  - "升级后节点版本不一致"
  - "k8s 跨度太大升不了"
  - "提示目标版本比 kubeadm 高"
  - "上次升一半，各节点版本不一样"
  - "有的 kubelet 太旧不让继续"
  - "kubeadm 报版本偏差过大"
causes: [upgrade-failed, kubeadm-config-rejected]
questions:
- ask: {en: "Do the nodes show different minor versions?", zh: "各节点的次版本是否不一致？"}
commands:
- run: kubectl get nodes; kubectl version; kubeadm version -o short
  purpose: {en: "Compare the versions", zh: "比较各版本"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: nodes and server share one minor version.", zh: "正常：节点与服务端的次版本相同。"}
  step: 1
sources:
- https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/phases/upgrade/policy.go
- https://github.com/kubesphere/kubekey/pull/3102
examples:
  match:
  - "[upgrade/version] FATAL: There are kubelets in this cluster that are too old that have these versions [v1.21.5]"
  - "k8s 升级中断后节点版本不一致"
