id: kubekey4-several-nfs-servers
kind: incident
stage: config
certainty: confirmed
title:
  en: "KubeKey 4 sets up exactly one NFS server"
  zh: "KubeKey 4 只支持一台 NFS 服务器"
explanation:
  en: "The inventory's `nfs` group is the machine that serves the share, not the nodes that mount it."
  zh: "Inventory 中的 `nfs` 组指提供共享的那台机器，而不是挂载它的节点。"
steps:
- en: "Leave one host in the inventory's `nfs` group, and run kk again."
  zh: "在 Inventory 的 `nfs` 组中只保留一台主机，然后重新运行 kk。"
signatures:
- {text: "Exactly one NFS server must be specified", weight: 0.93}
phrasings:
  en:
  - "only one NFS server allowed"
  - "kk 4 refuses two hosts in the nfs group"
  - "multiple NFS servers are not supported"
  zh:
  - "只允许一个 NFS 服务器"
  - "kk 4 不接受 nfs 组里有两台主机"
  - "不支持多个 NFS 服务器"
causes: [kk-step-failed]
questions:
- ask: {en: "Does the `nfs` group list several hosts?", zh: "`nfs` 组中是否有多台主机？"}
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/precheck/nfs/tasks/main.yaml
examples:
  match:
  - "stderr: Exactly one NFS server must be specified. Multiple NFS servers are not supported."
