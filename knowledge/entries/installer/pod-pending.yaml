id: pod-pending
kind: triage
stage: installer
certainty: confirmed
title:
  en: A pod cannot be scheduled
  zh: Pod 无法调度
explanation:
  en: Pending means that no node fits the pod. The scheduler's latest event counts the nodes it rejected and gives a reason for each.
  zh: Pending 表示没有节点满足该 Pod 的要求。调度器最新的事件会列出被排除的节点数及各自的原因。
steps:
- en: Read the latest FailedScheduling event. Older ones may already be resolved.
  zh: 查看最新的 FailedScheduling 事件，更早的事件可能已经不再适用。
signatures:
- {text: "nodes are available", weight: 0.45, unless: ["Successfully assigned"]}
- {status: [Pending], weight: 0.45}
- {text: "didn't match node selector", weight: 0.5}
- {text: "didn't match Pod's node affinity", weight: 0.5}
- {text: "Too many pods", weight: 0.5, near: [nodes are available]}
- {text: "\"stdout\": \"Pending\"", weight: 0.5, near: [get pod]}
- {text: "no nodes available to schedule pods", weight: 0.45, unless: ["Successfully assigned"]}
cues:
- {words: "pod|容器组 + $pending", weight: 0.55}
phrasings:
  en:
  - "pods stay Pending"
  - "0/3 nodes are available"
  - "FailedScheduling for KubeSphere pods"
  - "the pod is never scheduled"
  - "several pods are pending after the install"
  - "no node is assigned to the pods"
  - "describe shows a default-scheduler warning"
  - "prometheus-k8s-0 has waited for hours without being placed"
  - "the console says no nodes available"
  - "some workloads are never scheduled"
  - "the NODE column says none"
  - "preemption is not helpful for scheduling"
  - "many pods show 0/1 Pending"
  - "the pod is never assigned to a node"
  zh:
  - "Pod 一直 Pending"
  - "没有可用的节点"
  - "容器组调度失败"
  - "Pod 调度不上去"
  - "装完好几个 Pod 是等待中"
  - "Pod 一直分配不到节点"
  - "describe 看到 FailedScheduling"
  - "prometheus-k8s-0 一直 Pending"
  - "提示没有可用节点"
  - "好多容器组在等待中"
  - "调度器说 0/3 nodes"
  - "装完有几个 Pod 调度不上去"
  - "工作负载一直排队不运行"
causes: [installer-wait-hang, helm-wait-timeout, ks-core-pods-not-ready, extension-stuck-installing, ks-core-install-timeout, ks-apiserver-down]
checks:
- {use: scheduler-events}
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/debug/debug-application/debug-pods.md
- https://github.com/kubesphere/kubesphere/issues/817
examples:
  match:
  - My KubeSphere pods stay Pending
  - "Warning  FailedScheduling  40s  default-scheduler  no nodes available to schedule pods"
