id: kubekey4-cilium-template-broken
kind: incident
stage: network
certainty: confirmed
title:
  en: "KubeKey 4.0.5 and 4.0.6 cannot write Cilium's values"
  zh: "KubeKey 4.0.5 和 4.0.6 无法生成 Cilium 的 values"
explanation:
  en: "The Cilium values template built into these releases lacks an `if`, so it cannot be parsed, whatever your configuration says. Kubernetes is up by then, but has no network plugin. The fix was merged after 4.0.6."
  zh: "这两个版本内置的 Cilium values 模板少了一个 `if`，无论怎样配置都无法解析。此时 Kubernetes 已经启动，但还没有网络插件。修复在 4.0.6 之后才合入。"
steps:
- en: "Use a KubeKey newer than 4.0.6 if there is one, or 4.0.4, whose template does not have this fault."
  zh: "如有比 4.0.6 更新的 KubeKey 请改用它，或使用模板没有此问题的 4.0.4。"
- en: "Or set `cni.type: none`, and install Cilium yourself with Helm."
  zh: "或设置 `cni.type: none`，再自行用 Helm 安装 Cilium。"
signatures:
- {text: "Generate default values file for Cilium](<id>) run failed", weight: 0.85}
- {text: "template: kubekey:104: unexpected {{end}}", weight: 0.68}
cues:
- {words: "cilium + template|模板 + $fail + parse|values|解析", weight: 0.75}
- {words: "cilium + 4.0.5|4.0.6|v4.0.5|v4.0.6 + $fail", weight: 0.55}
conditions:
- {when: "kubekey < 4.0.5", effect: rule-out}
phrasings:
  en:
  - "kk 4.0.6 cannot parse the Cilium values template"
  - "generating the default values file for Cilium fails"
  - "the Cilium template has an unexpected end"
  - "KubeKey 4.0.5 stops at the Cilium values step"
  - "cilium-default-values.yaml is never written"
  - "a template error when cni type is cilium"
  - "the Cilium values template lacks an if"
  - "kk prints the whole Cilium template as an error"
  zh:
  - "kk 4.0.6 解析不了 Cilium 的 values 模板"
  - "生成 Cilium 默认 values 文件失败"
  - "Cilium 模板报 unexpected end"
  - "KubeKey 4.0.5 停在 Cilium values 这一步"
  - "没有生成 cilium-default-values.yaml"
  - "cni type 选 cilium 就报模板错误"
  - "Cilium 的 values 模板少了 if"
  - "kk 把整个 Cilium 模板当报错打印出来"
causes: [kk-step-failed, network-plugin-deploy-failed, cni-not-initialized]
questions:
- ask: {en: 'Is your KubeKey 4.0.5 or 4.0.6?', zh: KubeKey 版本是否为 4.0.5 或 4.0.6？}
commands:
- run: "./kk version"
  purpose: {en: "Show KubeKey's version", zh: "查看 KubeKey 版本"}
  where: kk-host
  risk: read-only
  expect: {en: "Affected: v4.0.5 and v4.0.6.", zh: "受影响：v4.0.5 和 v4.0.6。"}
sources:
- https://github.com/kubesphere/kubekey/commit/7974125fe2a8e731cbe5b93b34074f3f2cc6e0a2
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/cilium/templates/values.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/components.md
examples:
  match:
  - "Error: task [Cilium | Generate default values file for Cilium](default/create-cluster-abcde-fghij) run failed: \nstderr: failed to template relative file"
  - "kk 4.0.6 选了 cilium，报 values 模板解析失败"
