id: ceph-rbd-client-problem
kind: incident
stage: storage
certainty: likely
title:
  en: The Ceph RBD client is missing or cannot map the image
  zh: 缺少 Ceph RBD 客户端或无法映射镜像
explanation:
  en: The built-in RBD driver runs the `rbd` program, which the controller-manager image lacks and nodes have only with ceph-common. Old kernels also reject images with newer features.
  zh: 内置的 RBD 驱动要调用 `rbd` 程序，而 controller-manager 镜像中没有它，节点上也要装了 ceph-common 才有。较旧的内核还会拒绝带有新特性的镜像。
steps:
- en: Install ceph-common on every node, and provision through Ceph CSI rather than `kubernetes.io/rbd`.
  zh: 在每个节点上安装 ceph-common，并改用 Ceph CSI 而不是 `kubernetes.io/rbd` 来供应存储。
- en: For a feature mismatch, disable the features that the message names.
  zh: 如果是特性不匹配，按消息提示关闭相应特性。
signatures:
- {text: "failed to create rbd image", weight: 0.85}
- {text: "rbd: create volume failed", weight: 0.85}
- {text: "RBD image feature set mismatch", weight: 0.85, generic: true}
- {text: "rbd: map failed", weight: 0.75, generic: true}
- {text: "fail to check rbd image status with: (executable file not found", weight: 0.9}
- {text: "an operation with the given Volume ID <name> already exists", weight: 0.5, needs: ["ceph", "rbd"]}
cues:
- {words: "ceph|rbd + $pending|mount|挂载 + $fail|$pending", weight: 0.6}
phrasings:
  en:
  - "Ceph PVCs stay Pending"
  - "rbd executable file not found"
  - "rbd map failed"
  - "pods cannot mount Ceph volumes"
  - "RBD feature set mismatch"
  - "failed to create rbd image from the controller-manager"
  - "feature set mismatch when mapping"
  - "the nodes lack ceph-common"
  zh:
  - "ceph 存储供应失败"
  - "找不到 rbd 命令"
  - "rbd map 失败"
  - "Pod 挂载不了 ceph 卷"
  - "rbd 镜像特性不匹配"
  - "对接 ceph 后提示找不到 rbd 命令"
  - "rbd map 报特性不支持"
  - "节点没装 ceph-common"
  - "ceph 块存储创建不出卷"
causes: [pvc-pending, pod-stuck-creating, helm-wait-timeout]
questions:
- ask: {en: "Does the StorageClass use the provisioner kubernetes.io/rbd?", zh: "StorageClass 的 provisioner 是 kubernetes.io/rbd 吗？"}
commands:
- run: rbd --version; sudo dmesg | grep -iE 'rbd|ceph' | tail
  purpose: {en: "Check the client and the kernel's view", zh: "检查客户端和内核日志"}
  where: failing-node
  risk: read-only
  expect: {en: "Bad: command not found, or unsupported features.", zh: "异常：找不到命令或提示特性不支持。"}
- run: "sudo apt-get install -y ceph-common || sudo yum install -y ceph-common"
  purpose: {en: "Install the Ceph client", zh: "安装 Ceph 客户端"}
  where: every-node
  risk: changes
  step: 1
- run: "rbd feature disable ${POOL}/${RBD_IMAGE} ${FEATURES}"
  purpose: {en: "Disable the features that the kernel lacks", zh: "关闭内核不支持的特性"}
  where: failing-node
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/storage-client.md
- https://github.com/kubernetes/kubernetes/issues/38923
- https://github.com/kubernetes/kubernetes/issues/73020
examples:
  match:
  - "Failed to provision volume with StorageClass \"rbd\": failed to create rbd image: executable file not found in $PATH"
  - KubeSphere 对接 ceph rbd 后 pvc 挂载失败
