id: kubekey4-spiderpool-needs-other-plugin
kind: incident
stage: config
certainty: confirmed
title:
  en: "Spiderpool goes only with Calico or Cilium"
  zh: "Spiderpool 只能与 Calico 或 Cilium 搭配"
explanation:
  en: "`cni.multi_cni` is `spiderpool`, and KubeKey 4 installs that beside no other network plugin."
  zh: "`cni.multi_cni` 设为了 `spiderpool`，而 KubeKey 4 不支持它与其他网络插件搭配。"
steps:
- en: "Set `cni.type` to `calico` or `cilium`, or set `cni.multi_cni` to `none`."
  zh: "把 `cni.type` 设为 `calico` 或 `cilium`，或把 `cni.multi_cni` 设为 `none`。"
signatures:
- {text: "Spiderpool should be used with calico or cilium", weight: 0.93}
phrasings:
  en:
  - "spiderpool with flannel is refused"
  - "kk rejects multi_cni spiderpool"
  - "spiderpool precheck fails"
  zh:
  - "spiderpool 搭配 flannel 被拒绝"
  - "kk 不接受 multi_cni spiderpool"
  - "spiderpool 预检失败"
causes: [kk-step-failed, network-plugin-deploy-failed]
questions:
- ask: {en: "Is `cni.multi_cni` set to `spiderpool`?", zh: "`cni.multi_cni` 是否设为了 `spiderpool`？"}
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/precheck/cni/tasks/main.yaml
examples:
  match:
  - "stderr: Spiderpool should be used with calico or cilium."
