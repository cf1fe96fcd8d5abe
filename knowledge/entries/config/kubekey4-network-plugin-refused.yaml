id: kubekey4-network-plugin-refused
kind: incident
stage: config
certainty: confirmed
title:
  en: "KubeKey 4 does not know that network plugin"
  zh: "KubeKey 4 不支持该网络插件"
explanation:
  en: "`cni.type` must be one of a short list, in lower case. In 4.0.6, `kube-ovn` passes this check but installs no network plugin."
  zh: "`cni.type` 只能取少数几个小写的值。在 4.0.6 中，`kube-ovn` 能通过这项检查，但不会安装任何网络插件。"
steps:
- en: "Set `cni.type` to `calico`, `cilium`, `flannel` or `hybridnet`, and run kk again."
  zh: "把 `cni.type` 设为 `calico`、`cilium`、`flannel` 或 `hybridnet`，然后重新运行 kk。"
signatures:
- {text: "Please select a supported network plugin", weight: 0.93}
phrasings:
  en:
  - "network plugin is not supported"
  - "precheck does not accept the CNI type in config.yaml"
  - "kk 4 refuses kubeovn"
  zh:
  - "提示网络插件不支持"
  - "预检不接受 cni.type"
  - "kk 4 不认 kubeovn"
causes: [kk-step-failed, network-plugin-deploy-failed]
questions:
- ask: {en: "Did you change `cni.type`?", zh: "你改过 `cni.type` 吗？"}
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/precheck/network/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/defaults/defaults/main/01-cluster_require.yaml
examples:
  match:
  - "stderr: The network plugin \"weave\" is not supported. Please select a supported network plugin."
