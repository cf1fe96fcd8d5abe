id: node-drain-blocked
kind: incident
stage: nodes
certainty: likely
title:
  en: Pods cannot be evicted from the node
  zh: 节点上的 Pod 驱逐不掉
explanation:
  en: KubeKey 3 gives a drain two minutes. A PodDisruptionBudget with no spare replica blocks it, and so does a node that is down, because its pods never finish terminating.
  zh: KubeKey 3 给驱逐的时间是两分钟。PodDisruptionBudget 没有多余副本时会阻止驱逐；节点已宕机时，Pod 也永远无法完成终止。
steps:
- en: Add a healthy replica elsewhere for the workload named in the error, then rerun.
  zh: 为报错中的工作负载在其他节点增加一个健康副本，然后重跑。
- en: If the node is down, bring it back first. If it is gone for good, remove its Node object with kubectl.
  zh: 节点宕机时先恢复它；如果已永久下线，用 kubectl 移除它的 Node 对象。
signatures:
- {text: "drain the node failed", weight: 0.8}
- {text: "Failed to drain the node", weight: 0.8}
- {text: "would violate the pod's disruption budget", weight: 0.9}
- {text: "unable to drain node", weight: 0.75}
- {text: "global timeout reached", weight: 0.8, near: ["when evicting pod", "error when waiting for pod"]}
- {text: "cannot delete Pods with local storage", weight: 0.5}
- {text: "cannot delete DaemonSet-managed Pods", weight: 0.5}
cues:
- {words: "drain|evict|驱逐|排空 + $stuck|$fail|$timeout + node|节点 + !$disk + !$memory", weight: 0.75}
- {words: "delete|remove|删除 + node|节点 + $stuck", weight: 0.6}
phrasings:
  en:
  - "drain hangs"
  - "delete node is stuck evicting pods"
  - "disruption budget blocks eviction"
  - "cannot drain the node"
  - "removing a dead node times out"
  - "cannot evict pod as it would violate the budget"
  - "the DrainNode task times out"
  - "the node stays SchedulingDisabled with pods terminating"
  zh:
  - "驱逐卡住"
  - "删除节点卡在驱逐 pod"
  - "PDB 阻止驱逐"
  - "节点排空失败"
  - "删除宕机节点超时"
  - "删节点时一直 evicting pod"
  - "提示违反 PDB 不能驱逐"
  - "节点已经关机，排空过不去"
  - "DrainNode 超时"
questions:
- ask: {en: "Is the node NotReady, or does a budget allow 0 disruptions?", zh: "节点是否 NotReady，或有 PDB 允许的中断数为 0？"}
commands:
- run: kubectl get pdb -A; kubectl get nodes
  purpose: {en: Find what blocks it, zh: 查找阻塞原因}
  where: control-plane
  risk: read-only
  expect: {en: 'Bad: ALLOWED DISRUPTIONS is 0, or the node is NotReady.', zh: 异常：ALLOWED DISRUPTIONS 为 0，或节点 NotReady。}
- run: kubectl -n ${NAMESPACE} scale ${WORKLOAD} --replicas=${COUNT}
  purpose: {en: Add a replica, zh: 增加副本}
  where: control-plane
  risk: changes
  step: 1
- run: kubectl delete node ${NODE}
  purpose: {en: Remove a node that is gone for good, zh: 删除已永久下线的节点}
  where: control-plane
  risk: destructive
  step: 2
  loses: {en: 'the cluster''s record of that node, and of the pods on it', zh: 集群中该节点及其上 Pod 的记录}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/tasks.go
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/administer-cluster/safely-drain-node.md
examples:
  match:
  - "error when evicting pods/\"istiod-5c8d\" -n \"istio-system\": Cannot evict pod as it would violate the pod's disruption budget."
  - "kk 删除节点时一直卡在驱逐 pod"
