id: kubekey4-deleted-worker-remains
kind: incident
stage: nodes
certainty: likely
title:
  en: "KubeKey 4.0.3 and 4.0.4 wipe a worker but leave it in the cluster"
  zh: "KubeKey 4.0.3 和 4.0.4 清理了工作节点，却没有把它移出集群"
explanation:
  en: "These releases run the drain and the deletion on the worker itself, which from 4.0.3 has no kubeconfig. Both are skipped without an error, so the wiped node stays listed as NotReady. This is read from the source."
  zh: "这两个版本在工作节点自身上执行驱逐和删除，而从 4.0.3 起工作节点上没有 kubeconfig。两步都会被静默跳过，已清理的节点仍以 NotReady 状态留在列表中。该结论来自源码。"
steps:
- en: "Check that the NotReady node is the one you removed, then delete its Node object from a control plane."
  zh: "确认 NotReady 的节点正是已移除的那台，再在控制平面节点上删除它的 Node 对象。"
- en: "Use KubeKey 4.0.5 or later for other nodes; it runs these commands on a control plane."
  zh: "移除其他节点时改用 KubeKey 4.0.5 及以上版本，它会在控制平面节点上执行这些命令。"
cues:
- {words: "delete nodes|删除节点|删除 worker + 4.0.3|4.0.4|v4.0.3|v4.0.4 + still|remains|还在|仍然|仍在|$not-ready", weight: 0.8}
conditions:
- {when: "kubekey < 4.0.3", effect: rule-out}
- {when: "kubekey >= 4.0.5", effect: rule-out}
- {when: "kubekey >= 4.0.3 and kubekey < 4.0.5", effect: raise}
phrasings:
  en:
  - "kk 4.0.4 delete nodes succeeds but the worker is still listed"
  - "the deleted worker remains in kubectl get nodes with KubeKey 4"
  - "kk 4.0.3 wiped the worker without draining it"
  - "the Node object survives kk 4 delete nodes"
  - "the delete nodes playbook succeeded and the node remains"
  - "KubeKey 4 left a removed worker behind"
  - "delete nodes in kk 4 skips the drain"
  - "a worker removed by kk 4.0.4 is still registered"
  - "kk 4.0.4 fails to delete a node, it is still there"
  zh:
  - "kk 4.0.4 delete nodes 成功但 worker 还在列表里"
  - "KubeKey 4 删除的 worker 仍在 kubectl get nodes 中"
  - "kk 4.0.3 没有驱逐就清理了 worker"
  - "kk 4 delete nodes 之后 Node 对象还在"
  - "delete nodes 的 playbook 成功了节点却还在"
  - "KubeKey 4 移除的 worker 有残留"
  - "kk 4 的 delete nodes 跳过了 drain"
  - "kk 4.0.4 删掉的 worker 仍然注册在集群里"
  - "kk 4.0.3 删除节点没删掉，节点还在"
  - "kk 4.0.4 删除节点失败，集群里还能看到"
causes: [node-not-ready]
checks:
- {use: nodes, suggests: [not-ready], refutes: [ready]}
questions:
- ask: {en: "Was the node removed with KubeKey 4.0.3 or 4.0.4?", zh: "该节点是否是用 KubeKey 4.0.3 或 4.0.4 移除的？"}
commands:
- run: kubectl delete node ${NODE}
  purpose: {en: Delete the leftover Node object, zh: 删除残留的 Node 对象}
  where: control-plane
  risk: destructive
  step: 1
  loses: {en: 'the cluster''s record of that node, and of the pods on it', zh: 集群中该节点及其上 Pod 的记录}
sources:
- https://github.com/kubesphere/kubekey/commit/929474bc87886716207ca73ea708831afc0398d8
- https://github.com/kubesphere/kubekey/blob/v4.0.3/builtin/core/roles/kubernetes/join-kubernetes/tasks/main.yaml
examples:
  match:
  - "kk 4.0.4 delete nodes finished, but the worker is still in kubectl get nodes"
  - "用 kk 4.0.3 删除节点成功了，但这个 worker 还在节点列表里"
