id: untolerated-taint
kind: incident
stage: installer
certainty: likely
title:
  en: Every node has a taint that the pod does not tolerate
  zh: 所有节点都带有 Pod 不能容忍的污点
explanation:
  en: Control-plane nodes refuse ordinary pods. If the cluster has no Ready worker, ks-installer and the other components have nowhere to run.
  zh: 控制平面节点默认不接收普通 Pod。集群中没有就绪的工作节点时，ks-installer 和其他组件就无处运行。
steps:
- en: "Add a worker. On a single node, remove the control-plane taint that the event names."
  zh: "增加一个工作节点。单节点时，去掉事件中指出的控制平面污点。"
- en: "Do not remove not-ready or pressure taints: fix the node instead."
  zh: 不要手工去掉 not-ready 或资源压力类污点，应修复节点本身。
- en: "For the next install, also list a single node under `worker` (KubeKey 4: `kube_worker`)."
  zh: "下次安装时，把单节点也列到 `worker` 下（KubeKey 4 为 `kube_worker`）。"
  methods: [kubekey-3, kubekey-4]
signatures:
- {text: "0/1 nodes are available: 1 node(s) had taint {node-role", weight: 0.8, unless: ["Successfully assigned"]}
- {text: "0/1 nodes are available: 1 node(s) had untolerated taint {node-role", weight: 0.8, unless: ["Successfully assigned"]}
- {text: "node(s) had taints that the pod didn't tolerate", weight: 0.5, unless: ["Successfully assigned"], not_near: ["Insufficient", "PersistentVolumeClaims", "affinity"]}
- {text: "had taint {node-role.kubernetes.io", weight: 0.45, unless: ["Successfully assigned"], not_near: ["Insufficient", "PersistentVolumeClaims", "affinity"]}
- {text: "0/2 nodes are available: 2 node(s) had taint {node-role", weight: 0.8, unless: ["Successfully assigned"]}
- {text: "0/2 nodes are available: 2 node(s) had untolerated taint {node-role", weight: 0.8, unless: ["Successfully assigned"]}
- {text: "0/3 nodes are available: 3 node(s) had taint {node-role", weight: 0.8, unless: ["Successfully assigned"]}
- {text: "0/3 nodes are available: 3 node(s) had untolerated taint {node-role", weight: 0.8, unless: ["Successfully assigned"]}
- {text: "untolerated taint {node-role.kubernetes.io", weight: 0.45, not_near: ["Insufficient", "PersistentVolumeClaims", "affinity"], unless: ["Successfully assigned"]}
cues:
- {words: "taint|污点 + $pending|tolerate|容忍", weight: 0.7}
- {words: "noschedule + $pending", weight: 0.7}
phrasings:
  en:
  - "the pod didn't tolerate the master taint"
  - "ks-installer is Pending on a single master"
  - "untolerated taint control-plane"
  - "nothing schedules on my one-node cluster"
  - "there are only master nodes"
  - "I have only a master and nothing schedules on it"
  - "events say node(s) had taint NoSchedule"
  - "I left the worker group empty and the installer never runs"
  - "NoSchedule on my only node keeps the pod Pending"
  - "the cluster has masters but no workers and nothing is scheduled"
  zh:
  - "Pod 不能容忍 master 的污点"
  - "单 master 上 ks-installer 一直 Pending"
  - "节点有污点调度不上"
  - "单节点集群什么都调度不了"
  - "集群里只有主节点"
  - "只有一个 master，Pod 都调度不上"
  - "事件提示节点有污点不能容忍"
  - "没配 worker，ks-installer 一直等"
  - "主节点是 NoSchedule"
  - "唯一的节点带 NoSchedule，Pod 调度不上"
  - "集群只有 master，Pod 都是 Pending"
causes: [pod-pending, installer-pod-not-running, installer-wait-hang]
checks:
- {use: scheduler-events, proves: [taint]}
commands:
- run: kubectl describe node | grep -E '^(Name|Taints):'
  purpose: {en: "List the taints", zh: "列出污点"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: at least one node with none.", zh: "正常：至少有一个节点没有污点。"}
- run: kubectl taint node ${NODE} ${TAINT_KEY}:NoSchedule-
  purpose: {en: "Let ordinary pods run on this node", zh: "允许普通 Pod 调度到该节点"}
  where: control-plane
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
examples:
  match:
  - "0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }."
  - ks-installer is pending because of a taint on my only node
  no_match:
  - "[mark-control-plane] Marking the node node1 as control-plane by adding the taints [node-role.kubernetes.io/master:NoSchedule]"
