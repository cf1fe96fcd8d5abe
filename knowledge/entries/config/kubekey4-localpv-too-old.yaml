id: kubekey4-localpv-too-old
kind: incident
stage: config
certainty: confirmed
title:
  en: "The local volume provisioner is too old for KubeKey 4"
  zh: "本地卷 provisioner 的版本对 KubeKey 4 来说太旧"
explanation:
  en: "KubeKey 4 installs OpenEBS's local provisioner from a chart, and takes release 4.1.0 or later."
  zh: "KubeKey 4 通过 chart 安装 OpenEBS 本地卷 provisioner，要求 4.1.0 或更高版本。"
steps:
- en: "Remove `storage_class.localpv_provisioner_version` to take the default, or set it to 4.1.0 or later."
  zh: "删除 `storage_class.localpv_provisioner_version` 以使用默认值，或设为 4.1.0 及以上。"
signatures:
- {text: "The specified localpv_provisioner_version", weight: 0.93}
phrasings:
  en:
  - "localpv_provisioner_version is not supported"
  - "kk 4 refuses my openebs version"
  - "localpv must be 4.1.0 or newer"
  zh:
  - "localpv_provisioner_version 不支持"
  - "kk 4 不接受 openebs 版本"
  - "localpv 必须是 4.1.0 以上"
causes: [kk-step-failed]
questions:
- ask: {en: "Does your Config set that version?", zh: "Config 中是否设置了该版本？"}
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/precheck/storageclass/tasks/main.yaml
examples:
  match:
  - "The specified localpv_provisioner_version \"3.3.0\" is not supported. Please use version 4.1.0 or newer."
