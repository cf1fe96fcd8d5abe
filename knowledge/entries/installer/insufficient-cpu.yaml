id: insufficient-cpu
kind: incident
stage: installer
certainty: confirmed
title:
  en: The nodes have too little CPU for the pods' requests
  zh: 节点 CPU 不足以满足 Pod 的请求
explanation:
  en: Scheduling counts what pods request, not what they use, so an idle node can still be full. Two cores hold a minimal install only; DevOps, logging and the service mesh need more.
  zh: 调度看的是 Pod 的请求量而不是实际用量，所以看似空闲的节点也可能已经排满。2 核只够最小化安装，DevOps、日志和服务网格需要更多。
table: requirements
steps:
- en: Add cores or nodes, turn optional components off, or lower their CPU requests.
  zh: 增加核数或节点，关闭可选组件，或调低它们的 CPU 请求。
signatures:
- {text: "Insufficient cpu", weight: 0.92}
- {text: OutOfcpu, weight: 0.8}
cues:
- {words: "insufficient cpu|not enough cpu|cpu 不足|cpu不足|cpu 不够|cpu不够|cpu 资源不足|cpu资源不足", weight: 0.75}
- {words: "$cpu + 调度不了|$pending + 2 核|2核|2c|2 cores|two cores", weight: 0.7}
phrasings:
  en:
  - "0/1 nodes are available: Insufficient cpu"
  - "pods are pending for lack of CPU"
  - "two cores are not enough after enabling DevOps"
  - "CPU requests are at 100 percent"
  - "the node is idle but says insufficient cpu"
  - "top shows the node idle but the scheduler says it has no cpu"
  - "allocated requests are at 99 percent"
  - "Prometheus cannot be placed on my 2 vCPU machine"
  - "pods cannot be scheduled for lack of CPU on a two-core machine"
  zh:
  - "提示 Insufficient cpu"
  - "CPU 不足导致 Pod 无法调度"
  - "2 核开启 devops 后起不来"
  - "CPU 请求已经占满"
  - "节点很空闲却说 CPU 不够"
  - "CPU 使用率不高却提示 Insufficient cpu"
  - "2 核机器上 prometheus 调度不了"
  - "节点的 CPU 请求已经占满"
  - "多开几个组件后核数不够分"
  - "2 核机器上 Pod 因为 CPU 不够无法调度"
conditions:
- {when: "cores <= 2", effect: raise}
causes: [pod-pending, installer-wait-hang, installer-pod-not-running, helm-wait-timeout, ks-core-pods-not-ready, jenkins-not-ready, monitoring-no-data, extension-stuck-installing]
checks:
- {use: scheduler-events, proves: [cpu]}
commands:
- run: kubectl describe node | grep -A 6 'Allocated resources'
  purpose: {en: "See how much is already requested", zh: "查看已被请求的资源"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: cpu requests near 100%.", zh: "异常：cpu 请求接近 100%。"}
sources:
- https://github.com/kubesphere/kubesphere/issues/1553
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/debug/debug-application/debug-pods.md
examples:
  match:
  - "Warning FailedScheduling default-scheduler 0/2 nodes are available: 2 Insufficient cpu."
  - 开了日志组件后 pod 调度失败，提示 cpu 不足
