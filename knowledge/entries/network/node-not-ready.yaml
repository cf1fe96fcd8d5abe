id: node-not-ready
kind: triage
stage: network
certainty: confirmed
title:
  en: A node is NotReady
  zh: 节点处于 NotReady 状态
explanation:
  en: A node is NotReady when its kubelet stops reporting, or reports that the network plugin or the runtime is not working. The message of its Ready condition says which.
  zh: kubelet 停止上报，或上报网络插件、容器运行时不可用时，节点就会变成 NotReady。具体是哪一种，看 Ready 条件里的消息。
steps:
- en: Read the node's conditions, then the kubelet log on that node.
  zh: 先看节点的 Conditions，再看该节点上的 kubelet 日志。
signatures:
- {text: "Kubelet stopped posting node status", weight: 0.6}
- {text: "PLEG is not healthy", weight: 0.6, not_near: ["pleg has yet to be successful"]}
- {text: KubeletNotReady, weight: 0.4}
- {text: "Node is not ready", weight: 0.45, not_near: ["calico/node is not ready"]}
- {text: "had taint {node.kubernetes.io/not-ready", weight: 0.5, unless: ["Successfully assigned"]}
- {text: "had untolerated taint {node.kubernetes.io/not-ready", weight: 0.5, unless: ["Successfully assigned"]}
cues:
- {words: "$node|$worker|$master + $not-ready + !calico", weight: 0.62}
- {words: "节点状态|node status + 异常|unknown|未知", weight: 0.5}
phrasings:
  en:
  - "nodes are NotReady after the install"
  - "one worker stays NotReady"
  - "kubectl get nodes shows NotReady"
  - "the node flaps between Ready and NotReady"
  - "the master went NotReady after a reboot"
  - "Kubelet stopped posting node status"
  - "a machine flips between Ready and NotReady"
  - "the console marks a node as abnormal"
  - "the master never turns Ready"
  - "node conditions are Unknown"
  - "a worker dropped out after a restart"
  - "PLEG is not healthy"
  - "the new node joined but is unusable"
  - "the master never becomes Ready"
  zh:
  - "装完后节点是 NotReady"
  - "有一个工作节点一直未就绪"
  - "kubectl get nodes 显示 NotReady"
  - "节点状态时好时坏"
  - "重启后 master 变成 NotReady"
  - "节点状态一直 NotReady"
  - "节点一会正常一会掉线"
  - "控制台里节点显示异常"
  - "master 始终不变成 Ready"
  - "节点状态是 Unknown"
  - "重启后有台机器失联"
  - "kubelet 停止上报状态"
  - "新加的节点未就绪"
conditions:
- {when: "nodes_not_ready >= 1", effect: suggests}
causes: [pod-pending, installer-wait-hang, cluster-dns-failure]
checks:
- {use: node-conditions, suggests: [no-runtime, silent]}
- {use: nodes, suggests: [not-ready]}
- {use: kubelet-state}
- {use: kubelet-log}
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm.md
- https://github.com/kubernetes/kubernetes/issues/61117
examples:
  match:
  - Ready Unknown NodeStatusUnknown Kubelet stopped posting node status.
  - 装完以后有两个节点一直是 NotReady
  - "Warning  FailedScheduling  9s  default-scheduler  0/2 nodes are available: 2 node(s) had taint {node.kubernetes.io/not-ready: }"
  - "Warning  FailedScheduling  9s  default-scheduler  0/2 nodes are available: 2 node(s) had untolerated taint {node.kubernetes.io/not-ready: }"
  no_match:
  - "E0301 08:00:01.100000 611 kubelet.go:2040] \"Skipping pod synchronization\" err=\"PLEG is not healthy: pleg has yet to be successful\"\nE0301 08:00:01.200000 611 kubelet_node_status.go:92] \"Unable to register node with API server\" err=\"dial tcp 192.0.2.7:6443: connect: connection refused\""
