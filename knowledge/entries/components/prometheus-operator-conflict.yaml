id: prometheus-operator-conflict
kind: incident
stage: components
certainty: confirmed
title:
  en: Another Prometheus Operator is already in the cluster
  zh: 集群里已有另一个 Prometheus Operator
explanation:
  en: KubeSphere installs its own operator and monitoring.coreos.com CRDs. Two operators manage the same objects and keep undoing each other, and CRDs of another version can fail the install.
  zh: KubeSphere 会安装自己的 operator 和 monitoring.coreos.com CRD。两个 operator 会管理同一批对象并互相覆盖，版本不同的 CRD 还可能导致安装失败。
steps:
- en: "Keep one: remove your own operator before installing, or follow \"Bring Your Own Prometheus\" and point KubeSphere's monitoring endpoint at yours."
  zh: 只保留一个：安装前移除自己的 operator，或按照“集成您自己的 Prometheus”文档，把 KubeSphere 的监控 endpoint 指向已有的 Prometheus。
signatures:
- {text: "monitoring.coreos.com\" already exists", weight: 0.6}
- {text: "monitoring.coreos.com\" is invalid", weight: 0.8, not_near: ["metadata.annotations: Too long"]}
cues:
- {words: "prometheus|kube-prometheus|prometheus-operator + already|existing|own|已有|已经|自己的|原有 + $conflict|$fail|$crash", weight: 0.55}
- {words: "kube-prometheus|prometheus-stack|prometheus-operator|prometheus operator + existing|own|two|已有|自己的|原有|原来|两套 + $conflict|$fail|$crash", weight: 0.72}
phrasings:
  en:
  - "I already have kube-prometheus and the install conflicts"
  - "two prometheus operators fight"
  - "my own prometheus broke after installing KubeSphere"
  - "prometheus pods are recreated constantly"
  - "monitoring CRDs conflict"
  - "Prometheus pods are created and terminated in a loop next to kube-prometheus-stack"
  - "Rancher monitoring was there first and KubeSphere's keeps being recreated"
  - "alertmanager flaps since I added a second monitoring stack"
  - "use my existing Prometheus instead of KubeSphere's"
  - "can I skip KubeSphere's monitoring and keep my own stack"
  - "our own Alertmanager or Prometheus is recreated every few seconds"
  zh:
  - "已经装了 kube-prometheus 导致冲突"
  - "两个 prometheus operator 互相干扰"
  - "装完 KubeSphere 后原有的 prometheus 异常"
  - "prometheus 的 Pod 不停被重建"
  - "监控的 CRD 冲突"
  - "集群原来装过 kube-prometheus，监控 Pod 不停地删了又建"
  - "两套 operator 互相覆盖"
  - "自己装的 prometheus 和自带的打架"
  - "装了 prometheus-stack 后 alertmanager 反复重建"
  - "怎么用已有的 Prometheus，不装自带的"
  - "集成自己的监控系统"
  - "线上已经有同样的监控组件会冲突，想不装或接入现有的"
causes: [monitoring-task-failed, monitoring-no-data, installer-task-failed]
questions:
- ask: {en: "Did the cluster have a Prometheus operator before KubeSphere's?", zh: "在 KubeSphere 之前，集群中是否已有 Prometheus operator？"}
commands:
- run: kubectl get deploy -A | grep 'prometheus.*operator'
  purpose: {en: "List the operators", zh: "列出 operator"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: one.", zh: "正常：只有一个。"}
see_also: [howto-external-prometheus]
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/observability/monitoring.md
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/observability/byop.md
examples:
  match:
  - "The CustomResourceDefinition \"prometheuses.monitoring.coreos.com\" is invalid: metadata.resourceVersion: Invalid value"
  - We already run kube-prometheus and it conflicts with KubeSphere
