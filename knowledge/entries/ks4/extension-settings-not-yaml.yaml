id: extension-settings-not-yaml
kind: incident
stage: ks4
certainty: confirmed
title:
  en: "The extension's settings are not valid YAML"
  zh: "扩展组件的配置不是合法的 YAML"
explanation:
  en: "KubeSphere parses an InstallPlan's `config`, and each cluster's override, before it accepts the plan. The line number in the error counts from the start of that text."
  zh: "KubeSphere 在接受 InstallPlan 之前会解析其 `config` 和各集群的差异化配置。报错中的行号从这段配置的开头算起。"
steps:
- en: "Correct that line of the extension's settings, usually its indentation, a tab or a missing quote, and submit again."
  zh: "改正扩展组件配置中的那一行（多为缩进、制表符或缺少引号），然后重新提交。"
signatures:
- {text: "failed to unmarshal extension config", weight: 0.95}
- {text: "failed to unmarshal cluster <name> agent config", weight: 0.95}
conditions:
- {when: "kubesphere < 4", effect: "rule-out"}
phrasings:
  en:
  - "the install plan is denied over my extension config"
  - "extension settings have a YAML error"
  - "the agent config of a member cluster is rejected"
  zh:
  - "InstallPlan 因扩展配置被拒绝"
  - "扩展组件配置有 YAML 错误"
  - "成员集群的 agent 配置不被接受"
causes: [extension-stuck-installing]
questions:
- ask: {en: "Did you edit the extension's settings?", zh: "你修改过扩展组件的配置吗？"}
sources:
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/pkg/controller/core/installplan_webhook.go
examples:
  match:
  - "admission webhook \"installplans.kubesphere.io\" denied the request: failed to unmarshal extension config: yaml: line 4: did not find expected key"
