id: containerd-daemon-older-than-shim
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "An old containerd is still running beside the 2.x shim"
  zh: "旧版 containerd 仍在运行，而 shim 已是 2.x"
explanation:
  en: "containerd 1.x cannot talk to the shim that comes with 2.0. The files were upgraded and the daemon was not restarted, or two copies are installed."
  zh: "containerd 1.x 无法与 2.0 自带的 shim 通信。原因是文件已升级但守护进程没有重启，或者装了两份。"
steps:
- en: "Restart containerd."
  zh: "重启 containerd。"
- en: "If it persists, keep only one release of containerd and its shim in `/usr/bin` and `/usr/local/bin`."
  zh: "如果仍然报错，请在 `/usr/bin` 和 `/usr/local/bin` 中只保留同一版本的 containerd 及其 shim。"
signatures:
- {text: "unsupported shim version", weight: 0.95}
phrasings:
  en:
  - "no container starts since containerd was upgraded to 2"
  - "shim version 3 is not implemented"
  - "the shim is newer than containerd"
  zh:
  - "containerd 升级到 2 之后容器起不来"
  - "提示 shim 版本 3 不支持"
  - "shim 比 containerd 新"
causes: [pod-stuck-creating, kubeadm-init-timeout, container-runtime-not-running, containerd-cri-unavailable]
checks:
- {use: runtime-log}
commands:
- run: "sudo systemctl restart containerd"
  purpose: {en: "Restart containerd", zh: "重启 containerd"}
  where: failing-node
  risk: changes
  step: 1
- run: "type -a containerd containerd-shim-runc-v2"
  purpose: {en: "List the copies", zh: "列出所有副本"}
  where: failing-node
  risk: read-only
  step: 2
sources:
- https://github.com/containerd/containerd/issues/10984
- https://github.com/containerd/containerd/issues/10979
examples:
  match:
  - "Failed to create pod sandbox: rpc error: code = Unimplemented desc = failed to create containerd task: failed to start shim: start failed: unsupported shim version (3): not implemented"
