id: apparmor-parser-missing
kind: incident
stage: runtime
certainty: confirmed
title:
  en: AppArmor is on, but its tools are not installed
  zh: 内核启用了 AppArmor，但没有安装它的工具
explanation:
  en: When the kernel has AppArmor enabled, the runtime loads a profile for each container with `apparmor_parser`. Minimal Debian and Ubuntu images can lack it, and then no container is created, not even the control plane's.
  zh: 内核启用 AppArmor 时，运行时要用 `apparmor_parser` 为每个容器加载配置。精简的 Debian、Ubuntu 镜像可能没有它，于是所有容器都创建不了，包括控制平面。
steps:
- en: Install the `apparmor` package on every node, then restart the runtime.
  zh: 在每个节点安装 `apparmor` 软件包，然后重启运行时。
signatures:
- {text: "apparmor_parser: executable file not found", weight: 0.92, generic: true}
- {text: "get apparmor_parser version", weight: 0.8, generic: true}
- {text: "apparmor failed to apply profile", weight: 0.75, generic: true}
cues:
- {words: "apparmor|apparmor_parser + $missing", weight: 0.72}
- {words: "apparmor + $fail", weight: 0.5}
phrasings:
  en:
  - "apparmor_parser not found"
  - "CreateContainerError on minimal Debian"
  - "containerd needs apparmor"
  - "every pod fails with an apparmor error"
  - "cannot apply apparmor profile"
  - "containers cannot load the default AppArmor profile"
  - "get apparmor_parser version fails"
  - "every static pod has CreateContainerError about a profile"
  zh:
  - "找不到 apparmor_parser"
  - "精简版 Debian 上 CreateContainerError"
  - "containerd 需要 apparmor"
  - "所有 pod 都报 apparmor 错误"
  - "无法应用 apparmor 配置"
  - "创建容器时提示找不到 apparmor_parser"
  - "加载 AppArmor 配置失败"
  - "精简版 Debian 上容器都建不出来"
  - "没装 apparmor 工具包"
causes: [kubeadm-init-timeout, pod-crash-loop]
checks:
- {use: apparmor-parser, proves: [missing], refutes: [present, unused]}
commands:
- run: sudo apt-get install -y apparmor
  purpose: {en: Install the tools, zh: 安装工具}
  where: every-node
  risk: changes
  step: 1
- run: for s in containerd docker; do ! systemctl -q is-active $s || sudo systemctl restart $s; done
  purpose: {en: Restart the runtime, zh: 重启容器运行时}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/containerd/containerd/issues/7547
- https://github.com/k0sproject/k0s/issues/1039
- https://github.com/containerd/containerd/issues/8123
examples:
  match:
  - "kubelet: failed to create containerd container: get apparmor_parser version: exec: \"apparmor_parser\": executable file not found in $PATH"
  - "Kubernetes pods fail because apparmor_parser is missing"
