id: howto-telemetry
kind: howto
stage: installer
certainty: confirmed
title:
  en: "Turn off telemetry"
  zh: "关闭遥测（Telemetry）"
explanation:
  en: "On 4.1.3, set the chart's `telemetry.enabled` before installing; afterwards the switch is `enabled` in the Secret `io.kubesphere.config.platformconfig.telemetry` in kubesphere-system. By default 3.x reports the cluster's size, versions, enabled components, external IP and installer errors to the KubeSphere project; add `telemetry_enabled: false` under `spec` in the ClusterConfiguration."
  zh: "4.1.3 在安装前设置 chart 的 `telemetry.enabled`；安装后的开关是 kubesphere-system 中 Secret `io.kubesphere.config.platformconfig.telemetry` 的 `enabled`。3.x 默认会向 KubeSphere 项目上报集群规模、版本、已启用的组件、外部 IP 和安装器错误；在 ClusterConfiguration 的 `spec` 下加 `telemetry_enabled: false` 即可关闭。"
cues:
- {words: "telemetry|遥测|phone home|usage data + $off|opt out|collect|send|收集|上报|关 + !whizard|whizardtelemetry|istio|opentelemetry + !$went-wrong", weight: 0.85}
- {words: "上报|回传|收集 + 集群信息|用户信息|使用数据|隐私 + $kubesphere + !$went-wrong", weight: 0.78}
- {words: "$installer|$kubesphere + 发送数据|上传数据|上报数据|sends data + !$went-wrong + !$monitoring + !$log", weight: 0.8}
- {words: "收集用户数据|收集数据|收集信息|收集用户信息 + $kubesphere + !$log + !$monitoring + !$went-wrong", weight: 0.82}
phrasings:
  en:
  - "disable telemetry"
  - "does KubeSphere phone home"
  - "what usage data is collected"
  - "opt out of data collection"
  - "what is telemetry_enabled"
  - "stop sending cluster information"
  - "privacy of cluster data"
  - "does it report anything to the vendor"
  zh:
  - "怎么关闭 telemetry"
  - "会不会上报集群信息"
  - "遥测收集哪些数据"
  - "禁用数据收集"
  - "telemetry_enabled 写在哪"
  - "不想往外网回传使用数据"
  - "有没有隐私问题"
  - "安全部门要求关掉上报"
  - "ks-installer 向外发送数据"
  - "禁用 telemetry"
  - "会收集用户数据吗"
commands:
- run: "kubectl -n kubesphere-system patch cc ks-installer --type merge -p '{\"spec\":{\"telemetry_enabled\":false}}'"
  purpose: {en: "Turn it off (3.x)", zh: "关闭遥测（3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
sources:
- https://github.com/kubesphere/website/blob/01ae85ed526cf7114276fee75f06e9927314a3bd/content/zh/docs/v3.4/faq/installation/telemetry.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/playbooks/telemetry.yaml
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/templates/_helpers.tpl
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "How do I disable telemetry in KubeSphere?"
  - "KubeSphere 的遥测怎么关闭？"
