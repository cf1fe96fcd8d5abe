id: monitoring-no-data
kind: incident
stage: components
certainty: likely
title:
  en: The console gets no data from Prometheus
  zh: 控制台从 Prometheus 取不到数据
explanation:
  en: The console's charts come from prometheus-k8s. They are empty when it is not running, often for want of a volume, or cannot scrape the nodes. A browser clock that differs from the cluster's hides the latest minutes.
  zh: 控制台的图表数据来自 prometheus-k8s。它没有运行（常因存储卷未绑定）或采集不到节点时，图表就是空的。浏览器与集群的时间不一致，也会导致最近几分钟没有数据。
steps:
- en: "On 4.x, monitoring is an extension: first check that WhizardTelemetry Monitoring is installed for that cluster."
  zh: "在 4.x 中，监控是扩展组件：请先确认该集群已安装 WhizardTelemetry 监控。"
  skip_when: kubesphere < 4
- en: Get the Prometheus, node-exporter and kube-state-metrics pods running.
  zh: 先让 Prometheus、node-exporter 和 kube-state-metrics 的 Pod 正常运行。
- en: If they run, compare the clocks, and check that the pod CIDR does not overlap the node network.
  zh: 如果它们都正常，核对时间，并确认 Pod 网段没有与节点网段重叠。
- en: If only the scheduler and controller-manager are missing, check their `--bind-address` and endpoints.
  zh: 如果只缺 scheduler 和 controller-manager 的数据，检查它们的 `--bind-address` 和 endpoints。
signatures:
- {text: "prometheus-operated.kubesphere-monitoring-system.svc <...> no such host", weight: 0.75}
- {text: "prometheus-operated.kubesphere-monitoring-system.svc <...> connection refused", weight: 0.75}
- {text: "prometheus-k8s.kubesphere-monitoring-system.svc <...> connection refused", weight: 0.7}
- {pod: prometheus-k8s, weight: 0.4}
- {text: "please check prometheus status", weight: 0.7}
- {text: "http: proxy error: context canceled", weight: 0.6, needs: [node-exporter]}
- {text: "prometheus-operated.kubesphere-monitoring-system.svc <...> i/o timeout", weight: 0.7}
- {text: "prometheus-operated.kubesphere-monitoring-system.svc <...> context deadline exceeded", weight: 0.65}
- {text: "samples that are too old or are too far into the future", weight: 0.45}
- {text: "opening storage failed: lock DB directory", weight: 0.5, generic: true, not_near: ["permission denied", "no space left"]}
cues:
- {words: "$monitoring + $empty|no monitoring data|没有监控|无监控|没有任何数据 + !etcd|kubesphere 4|version 4|v4|v4.1|4.x", weight: 0.75}
- {words: "$cpu|$memory + usage|使用率|用量|使用量 + $empty|zero|为 0|为0|是0|都是 0", weight: 0.65}
- {words: "$console|$kubesphere + monitoring data|monitor data|监控数据 + no|$empty|$missing|出不来|获取不到 + !etcd|kubesphere 4|version 4|v4|v4.1|4.x", weight: 0.8}
- {words: "$monitoring|graph|chart|dashboard + nan", weight: 0.74}
phrasings:
  en:
  - "the dashboard shows no monitoring data"
  - "CPU and memory usage are all zero"
  - "the charts are empty after install"
  - "no metrics for nodes in the console"
  - "scheduler metrics are missing"
  - "the overview page shows 0 cores and NaN percent"
  - "node graphs say no data found"
  - "workload monitoring tabs stay blank"
  - "the dashboard graphs are all zero or NaN"
  - "CPU and memory figures are not displayed"
  - "the cluster overview shows 0 nodes and 0 CPU"
  - "usage graphs stay blank"
  - "the latest minutes of every chart are missing"
  zh:
  - "控制台没有监控数据"
  - "CPU 和内存使用率都是 0"
  - "装完后监控图表是空的"
  - "节点监控不显示"
  - "调度器的监控没数据"
  - "概览页资源用量全是 0"
  - "集群状态里的图表显示暂无数据"
  - "节点的 CPU 内存显示 NaN"
  - "装完以后监控曲线出不来"
  - "监控图表全是 NaN"
  - "基本信息里节点数、CPU、内存都是 0"
  - "监控数据不全"
  - "容器组的监控曲线是空白的"
conditions:
- {when: "kubesphere >= 4", effect: lower}
questions:
- ask: {en: "What state is prometheus-k8s-0 in?", zh: "prometheus-k8s-0 是什么状态？"}
  answers:
  - {en: "Pending", zh: "Pending", points_to: [pvc-pending], output: ["Pending"]}
  - {en: "Crashing", zh: "反复崩溃", points_to: [prometheus-data-corrupt, volume-permission-denied], output: ["CrashLoopBackOff"]}
  - {en: "ContainerCreating", zh: "ContainerCreating", points_to: [etcd-client-certs-secret-missing], output: ["ContainerCreating"]}
  - {en: "Running", zh: "在运行", points_to: [monitoring-no-data]}
commands:
- run: kubectl -n kubesphere-monitoring-system get pod,pvc; date
  purpose: {en: "Check the monitoring stack and the time", zh: "检查监控组件和时间"}
  where: control-plane
  risk: read-only
  expect:
    en: "Good: Running, Bound, and the same time as your computer."
    zh: 正常：Running、Bound，且时间与你的电脑一致。
  step: 2
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/observability/monitoring.md
- https://github.com/kubesphere/kubesphere/issues/1789
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
examples:
  match:
  - KubeSphere 装好了，但是控制台的监控没有数据
  no_match:
  - "Why is monitoring gone in KubeSphere 4? I miss the CPU graphs."
