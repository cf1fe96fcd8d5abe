id: containerd-config-too-new
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "containerd's settings were written for a newer release"
  zh: "containerd 的配置文件是为更高版本编写的"
explanation:
  en: "The `version` at the top of config.toml is higher than this containerd reads. That follows a downgrade, or a file copied from another machine."
  zh: "config.toml 开头的 `version` 高于当前 containerd 能读取的版本，多见于降级之后或从其他机器复制了配置。"
steps:
- en: "Keep a copy and write this release's defaults. Put back `SystemdCgroup`, the pause image and your registries, then restart containerd."
  zh: "先备份，再生成当前版本的默认配置。补回 `SystemdCgroup`、pause 镜像和仓库设置后重启 containerd。"
signatures:
- {text: "expected containerd config version equal to or less than", weight: 0.93}
phrasings:
  en:
  - "containerd rejects config version 3"
  - "config.toml is from a newer containerd"
  - "containerd will not read its file after a downgrade"
  zh:
  - "containerd 不接受 version 3 的配置"
  - "config.toml 来自更新的 containerd"
  - "containerd 降级后读不了配置"
causes: [container-runtime-not-running, containerd-cri-unavailable, kubelet-not-running, node-not-ready, runtime-config-invalid]
checks:
- {use: runtime-log}
commands:
- run: "sudo cp -b /etc/containerd/config.toml /root/containerd.toml.bak && containerd config default | sudo tee /etc/containerd/config.toml >/dev/null"
  purpose: {en: "Write the default settings", zh: "生成默认配置"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/containerd/containerd/blob/301026e58c619e63d09c0ec411012e54c0124b03/cmd/containerd/server/config/config.go
examples:
  match:
  - "containerd: failed to load TOML from /etc/containerd/config.toml: expected containerd config version equal to or less than `3`, got `4`"
