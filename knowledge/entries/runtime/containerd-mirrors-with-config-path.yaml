id: containerd-mirrors-with-config-path
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "containerd's `mirrors` and `config_path` exclude each other"
  zh: "containerd 的 `mirrors` 与 `config_path` 不能同时使用"
explanation:
  en: "Registries are set either under `mirrors` in config.toml, or in files under `config_path`. With both, containerd does not load the CRI."
  zh: "镜像仓库要么写在 config.toml 的 `mirrors` 下，要么写在 `config_path` 目录的文件中。两者同时存在时，containerd 不会加载 CRI。"
steps:
- en: "In `/etc/containerd/config.toml`, remove the `mirrors` tables and keep `config_path`. Put each mirror in `<config_path>/<registry>/hosts.toml`, and restart."
  zh: "在 `/etc/containerd/config.toml` 中删除 `mirrors` 各段，保留 `config_path`。把加速地址写入 `<config_path>/<仓库>/hosts.toml`，然后重启。"
signatures:
- {text: "mirrors cannot be set when config_path is provided", weight: 0.95}
phrasings:
  en:
  - "containerd refuses mirrors together with config_path"
  - "CRI is gone after I added a registry mirror to containerd 2"
  - "config_path conflicts with my mirror"
  zh:
  - "containerd 不允许 mirrors 和 config_path 同时配置"
  - "containerd 2 加了镜像加速后 CRI 没了"
  - "config_path 和 mirrors 冲突"
causes: [container-runtime-not-running, containerd-cri-unavailable, kubelet-not-running, node-not-ready, runtime-config-invalid]
checks:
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
  - "level=warning msg=\"failed to load plugin io.containerd.grpc.v1.cri\" error=\"invalid plugin config: `mirrors` cannot be set when `config_path` is provided\""
