id: kernel-too-old
kind: incident
stage: precheck
certainty: confirmed
title:
  en: The node's kernel is too old
  zh: 节点内核版本过低
explanation:
  en: KubeKey 4.0.6 requires kernel 4.9.17 or later, and kubeadm checks the kernel against its own list. CentOS 7's stock 3.10 kernel is the usual cause.
  zh: KubeKey 4.0.6 要求内核不低于 4.9.17，kubeadm 也会按自己的列表检查内核。最常见的是 CentOS 7 自带的 3.10 内核。
steps:
- en: Move to a newer OS release, or install a kernel that meets the version in the message and reboot into it.
  zh: 换用更新的系统版本，或安装满足报错要求的内核并重启生效。
- en: If the kernel must stay, use KubeKey 3 with an older Kubernetes release.
  zh: 如果不能换内核，请使用 KubeKey 3 和较旧的 Kubernetes 版本。
signatures:
- {text: "The kernel version <name> is too old", weight: 0.93}
- {text: "[ERROR SystemVerification]: kernel release <name> is unsupported", weight: 0.9}
- {text: "[ERROR SystemVerification]: unsupported kernel release", weight: 0.9}
- {text: "FATAL: kernel too old", weight: 0.75, generic: true}
cues:
- {words: "$kernel + too old|too low|太低|过低|太老|太旧", weight: 0.7}
- {words: "$kernel + $unsupported", weight: 0.55}
- {words: "$kernel + 4.9.17", weight: 0.78}
phrasings:
  en:
  - "kernel version is too old"
  - "CentOS 7 kernel 3.10 is rejected"
  - "kubeadm says the kernel is unsupported"
  - "precheck wants a newer kernel"
  - "minimum kernel error in kk 4"
  - "the kk 4 precheck asserts a minimum kernel"
  - "SystemVerification reports an unsupported kernel release"
  - "it asks me to upgrade from 3.10"
  zh:
  - "提示内核版本太低"
  - "CentOS 7 的 3.10 内核过不了预检"
  - "kubeadm 说内核不支持"
  - "预检要求升级内核"
  - "kk 4 报内核不满足要求"
  - "预检要求更高的内核"
  - "3.10 内核不让装"
  - "提示 unsupported kernel release"
  - "kk 4 检查内核版本没通过"
  - "检查提示内核至少要 4.9.17，机器是 3.10"
causes: [kubeadm-preflight-failed, kubeadm-init-timeout, kubeadm-join-failed]
checks:
- {use: system, suggests: [old-kernel]}
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/os/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/01-cluster_require.yaml
- https://github.com/kubernetes/kubernetes/blob/0023c4112b2080131683f5e869e7ee5d32bfef5d/cmd/kubeadm/app/preflight/checks.go
examples:
  match:
  - "[node1]: The kernel version \"3.10.0-1160.el7.x86_64\" is too old. Minimum required version: 4.9.17."
  - "kk precheck says the kernel is too old"
