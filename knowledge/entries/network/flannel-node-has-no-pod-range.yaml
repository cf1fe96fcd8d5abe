id: flannel-node-has-no-pod-range
kind: incident
stage: network
certainty: confirmed
title:
  en: "The node was given no pod range, which Flannel needs"
  zh: "节点没有分到 Flannel 所需的 Pod 网段"
explanation:
  en: "Flannel takes each node's subnet from its `podCIDR`. The controller manager assigns one only when it has a cluster range with room left."
  zh: "Flannel 从节点的 `podCIDR` 获取子网。只有配置了集群网段且网段还有余量时，controller manager 才会分配。"
steps:
- en: "Give kube-controller-manager `--allocate-node-cidrs=true` and `--cluster-cidr` with Flannel's range, in its file in `/etc/kubernetes/manifests`."
  zh: "在 `/etc/kubernetes/manifests` 中给 kube-controller-manager 加上 `--allocate-node-cidrs=true`，并把 `--cluster-cidr` 设为 Flannel 的网段。"
- en: "If both are set and only newer nodes lack a range, the cluster range is used up."
  zh: "如果两项都已设置，只有新节点没有网段，说明集群网段已分完。"
signatures:
- {text: "pod cidr not assigned", weight: 0.9}
phrasings:
  en:
  - "flannel says the pod cidr is not assigned"
  - "my nodes have no podCIDR"
  - "I ran kubeadm init without a pod network and flannel fails"
  zh:
  - "flannel 提示 pod cidr 未分配"
  - "节点没有 podCIDR"
  - "kubeadm init 没指定 Pod 网段导致 flannel 失败"
causes: [flannel-subnet-missing, pod-crash-loop, pod-stuck-creating]
checks:
- {use: "node-pod-ranges", suggests: ["lacking"], refutes: ["assigned"]}
- {use: pod-logs}
sources:
- https://github.com/flannel-io/flannel/blob/cdf760595c23292fd03ff4daf03638ac1ceef417/Documentation/troubleshooting.md
- https://github.com/flannel-io/flannel/blob/cdf760595c23292fd03ff4daf03638ac1ceef417/pkg/subnet/kube/kube.go
examples:
  match:
  - "E0219 main.go:343] Error registering network: failed to acquire lease: node \"worker3\" pod cidr not assigned"
