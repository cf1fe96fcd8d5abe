id: alerting-events-auditing-failed
kind: triage
stage: components
certainty: likely
title:
  en: "Alerting, events or auditing did not come up"
  zh: "告警、事件或审计组件没有正常启动"
explanation:
  en: "Events and auditing run in kubesphere-logging-system and need the log store. Alerting runs Thanos Ruler in kubesphere-monitoring-system and needs the monitoring task to have finished. A failure here often begins in one of those."
  zh: "事件和审计组件运行在 kubesphere-logging-system 中，依赖日志存储；告警组件在 kubesphere-monitoring-system 中运行 Thanos Ruler，依赖监控任务完成。这里的故障往往源于这些依赖。"
steps:
- en: "Find the first unhealthy pod in those two namespaces, and read the failed task's `stderr` in the installer log."
  zh: "在这两个命名空间中找出最先异常的 Pod，并查看安装器日志中失败任务的 `stderr`。"
  skip_when: "kubesphere >= 4"
- en: "On 4.x, these are extensions: read the log of the helm-install pod."
  zh: "在 4.x 中，这些都是扩展组件，请查看 helm-install Pod 的日志。"
  skip_when: kubesphere < 4
- en: "With several clusters, check that the component is on in the cluster whose console you are using."
  zh: "多集群环境下，确认当前控制台所在的集群也启用了该组件。"
signatures:
- {text: "task alerting status is failed", weight: 0.6}
- {text: "task auditing status is failed", weight: 0.6}
- {text: "task events status is failed", weight: 0.6}
- {text: "Task 'alerting' failed", weight: 0.55}
- {text: "Task 'auditing' failed", weight: 0.55}
- {text: "Task 'events' failed", weight: 0.55}
- {text: "FAILED - RETRYING: ks-events |", weight: 0.6}
- {text: "FAILED - RETRYING: ks-auditing |", weight: 0.6}
- {pod: kube-auditing, weight: 0.48}
- {pod: ks-events, weight: 0.48}
- {pod: thanos-ruler, weight: 0.48}
cues:
- {words: "kube-auditing|kube auditing|ks-events|thanos-ruler|thanosruler + $crash|$fail|$missing", weight: 0.62}
- {words: "alerting|auditing|告警|审计 + $enable|$install + $fail + !$extension", weight: 0.5}
- {words: "events plugin|events component|ks-events|事件组件|事件系统 + $enable|$install + $fail + !$extension", weight: 0.66}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "the auditing webhook pod cannot start"
  - "task events status is failed"
  - "thanos-ruler is missing after I enabled alerting"
  - "ks-events-operator crashes"
  - "enabling auditing fails"
  - "the alerting task failed in the installer"
  - "kube-auditing-operator keeps restarting"
  - "the events component does not install"
  - "events and auditing are not available in the Toolbox"
  - "only the events or auditing component is marked failed"
  - "events fails to install with no Elasticsearch or OpenSearch enabled"
  zh:
  - "审计的 webhook Pod 起不来"
  - "events 任务状态是 failed"
  - "开启告警后没有 thanos-ruler"
  - "ks-events-operator 崩溃"
  - "启用审计日志失败"
  - "安装器里 alerting 任务失败"
  - "kube-auditing-operator 一直重启"
  - "事件组件装不上"
  - "工具箱里的事件和审计查询不可用"
  - "只有事件或审计组件安装失败"
  - "没开 Elasticsearch 时事件组件安装失败"
causes: [installer-task-failed]
checks:
- {use: failing-pods}
- {use: installer-log}
questions:
- ask: {en: "Which pods are unhealthy?", zh: "哪些 Pod 异常？"}
  answers:
  - {en: "Elasticsearch or OpenSearch", zh: "Elasticsearch 或 OpenSearch", points_to: [log-store-unavailable]}
  - {en: "Prometheus or its operator", zh: "Prometheus 或其 Operator", points_to: [monitoring-task-failed]}
  - {en: "Some cannot pull images", zh: "有的拉不到镜像", points_to: [image-pull-failed], output: ["ImagePullBackOff"]}
  - {en: "Some are Pending", zh: "有的处于 Pending", points_to: [pod-pending], output: ["Pending"]}
  - {en: "The component has no pods", zh: "该组件没有任何 Pod", points_to: [helm-release-stuck, component-not-installed-after-enabling]}
commands:
- run: "kubectl get pod -A | grep -E 'kubesphere-(logging|monitoring)-system'"
  purpose: {en: "See the components and what they depend on", zh: "查看这些组件及其依赖"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: all Running or Completed.", zh: "正常：全部为 Running 或 Completed。"}
sources:
- https://github.com/kubesphere/kubesphere/issues/6046
- https://github.com/kubesphere/kubesphere/issues/5436
- https://github.com/kubesphere/kubesphere/issues/5379
- https://github.com/kubesphere/ks-installer/tree/v3.4.1/roles/ks-auditing
- https://github.com/kubesphere/ks-installer/tree/v3.4.1/roles/ks-events
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
examples:
  match:
  - "task logging status is successful  (5/7)\ntask auditing status is failed  (6/7)"
