id: kubelet-protects-kernel-defaults
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "The kubelet is told not to change kernel settings, and they differ"
  zh: "kubelet 被禁止修改内核参数，而参数不符合要求"
explanation:
  en: "With `protectKernelDefaults`, which hardening guides turn on, the kubelet exits when a setting is not as it expects. It often shows only after a reboot."
  zh: "启用 `protectKernelDefaults`（安全加固常会开启）后，内核参数不符合预期时 kubelet 会直接退出。往往重启机器后才暴露。"
steps:
- en: "Set each value that the error names, and keep it across reboots. These three are the usual ones."
  zh: "按报错设置各项参数并使其重启后保留。常见的是下面三项。"
signatures:
- {text: "invalid kernel flag: <name> expected value", weight: 0.93}
phrasings:
  en:
  - "the kubelet reports an invalid kernel flag"
  - "protect-kernel-defaults stops the kubelet"
  - "kubelet expects overcommit_memory 1"
  zh:
  - "kubelet 提示 invalid kernel flag"
  - "protect-kernel-defaults 导致 kubelet 起不来"
  - "kubelet 要求 overcommit_memory 为 1"
causes: [kubelet-not-running, kubeadm-init-timeout, kubeadm-join-failed, node-not-ready]
checks:
- {use: kubelet-log}
commands:
- run: "printf '%s\\n' vm.overcommit_memory=1 kernel.panic=10 kernel.panic_on_oops=1 | sudo tee /etc/sysctl.d/99-zz-kubelet.conf && sudo sysctl -p /etc/sysctl.d/99-zz-kubelet.conf"
  purpose: {en: "Set what the kubelet expects", zh: "设置 kubelet 要求的参数"}
  where: failing-node
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubernetes/kubernetes/issues/66241
- https://github.com/Azure/aks-engine/issues/446
examples:
  match:
  - "kubelet[640]: \"Failed to start ContainerManager\" err=\"invalid kernel flag: kernel/panic, expected value: 10, actual value: 0\""
