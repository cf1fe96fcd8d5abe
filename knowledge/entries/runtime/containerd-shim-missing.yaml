id: containerd-shim-missing
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "containerd is set to use a shim that is not installed"
  zh: "containerd 配置的 shim 没有安装"
explanation:
  en: "containerd finds no program for the `runtime_type` in its settings. Release 2.0 removed `io.containerd.runtime.v1.linux` and `io.containerd.runc.v1`."
  zh: "containerd 找不到配置中 `runtime_type` 对应的程序。2.0 已移除 `io.containerd.runtime.v1.linux` 和 `io.containerd.runc.v1`。"
steps:
- en: "If the error names one of those, set `runtime_type = \"io.containerd.runc.v2\"` in config.toml. Otherwise install the program that it names. Then restart."
  zh: "如果报错提到这两者之一，请在 config.toml 中设置 `runtime_type = \"io.containerd.runc.v2\"`；否则安装报错提到的程序。然后重启。"
signatures:
- {text: "runtime \"io.containerd.<name>\" binary not installed", weight: 0.92}
phrasings:
  en:
  - "containerd says the shim binary is not installed"
  - "runc v1 runtime is gone in containerd 2"
  - "containerd-shim-runc-v2 is missing"
  zh:
  - "containerd 提示 shim 程序未安装"
  - "containerd 2 没有 runc v1 了"
  - "缺少 containerd-shim-runc-v2"
causes: [pod-stuck-creating, kubeadm-init-timeout]
checks:
- {use: pod-events}
- {use: runtime-log}
commands:
- run: "sudo systemctl restart containerd"
  purpose: {en: "Restart containerd", zh: "重启 containerd"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/containerd/containerd/blob/301026e58c619e63d09c0ec411012e54c0124b03/core/runtime/v2/shim_manager.go
- https://github.com/containerd/containerd/blob/301026e58c619e63d09c0ec411012e54c0124b03/RELEASES.md
examples:
  match:
  - "Failed to create pod sandbox: failed to start shim: failed to resolve runtime path: runtime \"io.containerd.runc.v1\" binary not installed \"containerd-shim-runc-v1\": file does not exist"
