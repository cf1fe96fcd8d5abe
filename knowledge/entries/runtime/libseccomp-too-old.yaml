id: libseccomp-too-old
kind: incident
stage: runtime
certainty: confirmed
title:
  en: runc or containerd needs a newer libseccomp
  zh: runc 或 containerd 需要更新的 libseccomp
explanation:
  en: The installed runtime was linked against a newer libseccomp than the system has, so it cannot start containers. CentOS 7 and early CentOS 8 ship 2.3, and recent runc needs 2.5.
  zh: 已安装的运行时依赖比系统自带更新的 libseccomp，因此无法启动容器。CentOS 7 和早期的 CentOS 8 自带 2.3，而较新的 runc 需要 2.5。
steps:
- en: Install or update `libseccomp`, then restart the runtime.
  zh: 安装或升级 `libseccomp`，然后重启运行时。
- en: If the OS has no newer package, replace runc with the static build from its releases page.
  zh: 如果系统没有更新的软件包，请用 runc 发布页上的静态编译版本替换它。
signatures:
- {text: "undefined symbol: seccomp_", weight: 0.92, generic: true}
- {text: "libseccomp.so.2: cannot open", weight: 0.9, generic: true}
cues:
- {words: "libseccomp + $fail|old|$missing|太低", weight: 0.7}
- {words: "runc + symbol", weight: 0.55}
phrasings:
  en:
  - "runc undefined symbol seccomp"
  - "libseccomp is too old"
  - "containerd cannot load libseccomp.so.2"
  - "runc symbol lookup error on CentOS 7"
  - "no container starts after installing containerd"
  - "symbol lookup error for seccomp_notify_respond"
  - "OCI runtime create fails with runc exit 127"
  - "runc cannot load a shared library"
  zh:
  - "runc 提示 seccomp 符号未定义"
  - "libseccomp 版本太低"
  - "containerd 找不到 libseccomp.so.2"
  - "CentOS 7 上 runc 报错"
  - "装完 containerd 容器都起不来"
  - "runc 报 undefined symbol"
  - "创建容器时 runc 退出码 127"
  - "系统自带的 libseccomp 版本低"
  - "缺少 libseccomp.so.2"
causes: [container-runtime-not-running, kubeadm-init-timeout, pod-crash-loop]
checks:
- {use: runtime-log}
- {use: runtime-programs, proves: [seccomp]}
commands:
- run: sudo yum install -y libseccomp && sudo yum update -y libseccomp && for s in containerd docker; do ! systemctl -q is-active $s || sudo systemctl restart $s; done
  purpose: {en: Update libseccomp and restart the runtime, zh: 更新 libseccomp 并重启运行时}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/opencontainers/runc/issues/3413
- https://github.com/containerd/containerd/issues/6209
- https://github.com/containerd/containerd/issues/4823
examples:
  match:
  - "kubelet: RunPodSandbox failed: runc: symbol lookup error: runc: undefined symbol: seccomp_notify_respond"
  - "k8s 节点上 libseccomp 版本太低，容器起不来"
