id: containerd-runtime-not-declared
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "A runtime that is asked for is not in containerd's settings"
  zh: "containerd 配置中没有所需的运行时"
explanation:
  en: "A pod's RuntimeClass, or `default_runtime_name`, names a runtime such as `nvidia` that has no table under `runtimes` in config.toml."
  zh: "Pod 的 RuntimeClass 或 `default_runtime_name` 指定了某个运行时（如 `nvidia`），但 config.toml 的 `runtimes` 下没有对应的配置段。"
steps:
- en: "Add that runtime under `runtimes` in `/etc/containerd/config.toml`, or stop asking for it, and restart containerd."
  zh: "在 `/etc/containerd/config.toml` 的 `runtimes` 下添加该运行时（或不再使用它），然后重启 containerd。"
signatures:
- {text: "no runtime for \"<name>\" is configured", weight: 0.9}
- {text: "no corresponding runtime configured in", weight: 0.93}
phrasings:
  en:
  - "no runtime for nvidia is configured"
  - "containerd does not know my RuntimeClass handler"
  - "default_runtime_name has no matching runtime"
  zh:
  - "提示没有配置 nvidia 运行时"
  - "containerd 不认识 RuntimeClass 的 handler"
  - "default_runtime_name 没有对应的运行时"
causes: [container-runtime-not-running, containerd-cri-unavailable, kubelet-not-running, node-not-ready, pod-stuck-creating, runtime-config-invalid]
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
- https://github.com/containerd/containerd/blob/301026e58c619e63d09c0ec411012e54c0124b03/internal/cri/config/config.go
examples:
  match:
  - "Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for \"nvidia\" is configured"
