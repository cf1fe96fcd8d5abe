id: installer-misindents-placement
kind: incident
stage: installer
certainty: confirmed
title:
  en: "The installer garbles your tolerations or nodeSelector"
  zh: "安装器把 tolerations 或 nodeSelector 的缩进写错了"
explanation:
  en: "Some installer templates indent these settings wrongly when they span several lines, so a valid ClusterConfiguration produces invalid YAML. This affects Prometheus in 3.2.1 and 3.3.0, and OpenSearch in 3.4.0."
  zh: "这些设置有多行时，安装器的部分模板会写错缩进，导致正确的 ClusterConfiguration 生成无效的 YAML。受影响的是 3.2.1 和 3.3.0 的 Prometheus，以及 3.4.0 的 OpenSearch。"
steps:
- en: "Use 3.3.1 or later for Prometheus, and 3.4.1 for OpenSearch."
  zh: "Prometheus 请使用 3.3.1 及以上版本，OpenSearch 请使用 3.4.1。"
- en: "Until then, remove `tolerations` from the ClusterConfiguration, keep `nodeSelector` to one label, and run the installer again."
  zh: "在此之前，可从 ClusterConfiguration 中去掉 `tolerations`，让 `nodeSelector` 只保留一个标签，再重新运行安装器。"
signatures:
- {text: "prometheus-prometheus.yaml: error converting YAML to JSON", weight: 0.8}
- {text: "custom-values-opensearch-<name>.yaml: error converting YAML to JSON", weight: 0.8}
cues:
- {words: "tolerations|nodeselector + prometheus|opensearch + indent|indentation|缩进|invalid yaml|yaml error|yaml 报错|yaml 解析", weight: 0.78}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "tolerations make prometheus-prometheus.yaml invalid"
  - "the installer indents my nodeSelector wrongly"
  - "OpenSearch values cannot be parsed once tolerations are set"
  - "a second nodeSelector label breaks the Prometheus manifest"
  - "the rendered tolerations have too many spaces"
  - "custom-values-opensearch is invalid YAML"
  - "tolerations in the ClusterConfiguration cause an indentation error"
  - "the Prometheus template misindents tolerations"
  zh:
  - "配置 tolerations 后 prometheus-prometheus.yaml 无效"
  - "安装器把 nodeSelector 的缩进写错了"
  - "设置 tolerations 后 OpenSearch 的 values 解析不了"
  - "nodeSelector 加第二个标签后 Prometheus 清单出错"
  - "渲染出的 tolerations 空格太多"
  - "custom-values-opensearch 不是合法的 YAML"
  - "ClusterConfiguration 里的 tolerations 引起缩进错误"
  - "Prometheus 模板的 tolerations 缩进不对"
causes: [config-yaml-syntax, monitoring-task-failed, installer-task-failed, installer-wait-hang]
see_also: [howto-rerun-installer]
checks:
- {use: installer-log}
questions:
- ask: {en: "Does the ClusterConfiguration set `tolerations`, or a `nodeSelector` with several labels?", zh: "ClusterConfiguration 中是否设置了 `tolerations`，或含多个标签的 `nodeSelector`？"}
commands:
- run: "kubectl -n kubesphere-system get deploy ks-installer -o jsonpath='{..image}'"
  purpose: {en: "Show the installer's release", zh: "查看安装器版本"}
  where: control-plane
  risk: read-only
  expect: {en: "Affected: v3.2.1, v3.3.0 and v3.4.0.", zh: "受影响：v3.2.1、v3.3.0 和 v3.4.0。"}
sources:
- https://github.com/kubesphere/ks-installer/commit/6df77571bfb46573b0083c341f6b35de581a86d8
- https://github.com/kubesphere/ks-installer/commit/32e9408c5eb54b15ded593ccf4524f54c9b552b4
- https://github.com/kubesphere/ks-installer/commit/90eeaff09ae6df13c9c6e19779e706ef8fc424a6
examples:
  match:
  - "fatal: [localhost]: FAILED! => {\"stderr\": \"error: error parsing /kubesphere/kubesphere/prometheus/prometheus/prometheus-prometheus.yaml: error converting YAML to JSON: yaml: line 52: mapping values are not allowed in this context\"}"
  - "KubeSphere 3.4.0 给 opensearch 配了 tolerations，生成的文件缩进不对"
