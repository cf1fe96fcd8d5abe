id: node-cordoned
kind: incident
stage: nodes
certainty: confirmed
title:
  en: A node is cordoned, so no new pod goes to it
  zh: 节点已被封锁（cordon），新的 Pod 不会调度上去
explanation:
  en: Draining a node marks it `SchedulingDisabled`, and the mark stays after the maintenance, even across a reboot.
  zh: 排空（drain）节点会把它标记为 `SchedulingDisabled`。维护结束后这个标记不会自动消失，重启也不会。
steps:
- en: If nobody is working on that node, uncordon it.
  zh: 如果没有人在维护该节点，请解除封锁。
  tried: uncordon
signatures:
- {text: "node(s) were unschedulable", weight: 0.6}
cues:
- {words: "schedulingdisabled + pending|schedul|调度", weight: 0.6}
phrasings:
  en: [the node shows Ready SchedulingDisabled, nothing is scheduled since we drained the node, the node is still cordoned]
  zh: [节点状态是 SchedulingDisabled, drain 之后 Pod 调度不上去, 节点被设置成不可调度]
causes: [pod-pending, untolerated-taint]
checks:
- {use: scheduler-events, proves: [cordoned]}
commands:
- run: kubectl uncordon ${NODE}
  purpose: {en: Let pods be scheduled there again, zh: 重新允许 Pod 调度到该节点}
  where: control-plane
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubernetes/website/blob/0189ae0f6bf2a79ff2e4bfd5f9ec0da98d64c5d2/content/en/docs/tasks/administer-cluster/safely-drain-node.md
examples:
  match:
  - "Warning FailedScheduling 40s default-scheduler 0/2 nodes are available: 2 node(s) were unschedulable."
