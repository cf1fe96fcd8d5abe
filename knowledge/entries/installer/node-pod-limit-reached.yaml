id: node-pod-limit-reached
kind: incident
stage: installer
certainty: confirmed
title:
  en: "The nodes have reached their pod limit"
  zh: "节点的 Pod 数量已达上限"
explanation:
  en: "Each node accepts a fixed number of pods, however much CPU and memory is free. KubeKey's default is 110. On EKS it depends on the instance type, and is only 17 for a t3.medium."
  zh: "无论 CPU 和内存剩多少，每个节点能运行的 Pod 数都有上限。KubeKey 默认为 110；EKS 上取决于实例类型，t3.medium 只有 17。"
steps:
- en: "Add a node, or on EKS use a larger instance type."
  zh: "添加节点；在 EKS 上也可以换用更大的实例类型。"
- en: "For a new KubeKey 1 to 3 cluster, raise `kubernetes.maxPods` before installing. In KubeKey 4, that is `kubernetes.kubelet.max_pods` (`cni.max_pods` before 4.0.4)."
  zh: "用 KubeKey 1 至 3 新建集群时，可在安装前调大 `kubernetes.maxPods`。在 KubeKey 4 中对应 `kubernetes.kubelet.max_pods`（4.0.4 之前为 `cni.max_pods`）。"
  methods: [kubekey-3, kubekey-4]
signatures:
- {text: "Too many pods", weight: 0.8, near: ["nodes are available", "FailedScheduling"], unless: ["Successfully assigned"]}
cues:
- {words: "110 pods|110 个|maxpods|max-pods|pod limit|pod 数量上限 + pod + $pending", weight: 0.7}
phrasings:
  en:
  - "the scheduler says too many pods"
  - "a node will not take more than 110 pods"
  - "the maxPods limit is reached"
  - "small EKS instances run out of pod slots"
  - "pod capacity of the node is used up"
  - "the pod count per node is at its maximum"
  - "allocatable pods is too low"
  - "no pod slots left although cpu is idle"
  zh:
  - "调度提示 too many pods"
  - "单个节点超过 110 个 Pod 就调度不上"
  - "达到了 maxPods 上限"
  - "EKS 小规格实例的 Pod 名额不够"
  - "节点的容器组配额用完了"
  - "每个节点的 Pod 个数到上限了"
  - "节点可分配的 Pod 数太少"
  - "CPU 很空闲但 Pod 数满了"
causes: [pod-pending, helm-wait-timeout, ks-core-pods-not-ready, installer-pod-not-running, ks-core-install-timeout]
checks:
- {use: scheduler-events, proves: [too-many-pods]}
commands:
- run: "kubectl describe nodes | grep -E '^Name:|^  pods:|Non-terminated Pods'"
  purpose: {en: "Compare each node's pods with its limit", zh: "对比各节点的 Pod 数和上限"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: the count has reached the limit.", zh: "异常：数量已达上限。"}
sources:
- https://engineering.mypie.io/2026/04/03/eks-pod-capacity/
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/03-kubernetes.yaml
examples:
  match:
  - "Warning  FailedScheduling  14m  default-scheduler  0/2 nodes are available: 2 Too many pods."
  - "节点上到了 110 个 pod，再建的都调度不了"
