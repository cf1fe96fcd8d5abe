id: anti-affinity-too-few-nodes
kind: incident
stage: installer
certainty: likely
title:
  en: Replicas must run on separate nodes, and there are too few
  zh: 副本必须分散在不同节点，但节点数量不够
explanation:
  en: Some components, such as redis-ha, refuse to put two replicas on one node. With fewer usable nodes than replicas, the extra pod stays Pending; a rolling restart can stall in the same way.
  zh: redis-ha 等组件不允许两个副本在同一节点上。可用节点少于副本数时，多出来的 Pod 会一直 Pending；滚动重启也可能因此卡住。
steps:
- en: "Bring back or add nodes, or lower the replica count to the number of usable nodes."
  zh: "恢复或增加节点，或者把副本数降到可用节点的数量。"
- en: "In a stalled rollout, delete one old pod to free its node."
  zh: "如果是滚动更新卡住，删除一个旧 Pod 以腾出它的节点。"
signatures:
- {text: "didn't match pod anti-affinity rules", weight: 0.75, unless: ["Successfully assigned"]}
- {text: "didn't match pod affinity/anti-affinity", weight: 0.72, unless: ["Successfully assigned"]}
- {text: "didn't satisfy existing pods anti-affinity rules", weight: 0.72, unless: ["Successfully assigned"]}
cues:
- {words: "anti-affinity|antiaffinity|反亲和 + $pending|$fail", weight: 0.72}
phrasings:
  en:
  - "didn't match pod anti-affinity rules"
  - "the third redis-ha pod is Pending"
  - "one replica never schedules"
  - "the new ks-apiserver pod waits during a restart"
  - "more replicas than nodes"
  - "with two workers one of three replicas has nowhere to go"
  - "the new ks-apiserver pod waits while the old one holds the node"
  - "events mention existing pods anti-affinity"
  zh:
  - "不满足 Pod 反亲和规则"
  - "第三个 redis-ha 一直 Pending"
  - "总有一个副本调度不上"
  - "重启时新的 ks-apiserver 一直等待"
  - "副本数比节点多"
  - "三个副本总有一个调度不上"
  - "滚动更新时新 Pod 等着旧的让位"
  - "事件提示不满足反亲和规则"
  - "只有两个工作节点，redis-ha 第三个起不来"
causes: [pod-pending, redis-ha-not-starting]
checks:
- {use: scheduler-events, proves: [anti-affinity]}
commands:
- run: "kubectl -n ${NAMESPACE} delete pod ${OLD_POD}"
  purpose: {en: "Free a node for the new pod", zh: "为新 Pod 腾出节点"}
  where: control-plane
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/common/templates/custom-values-redis.yaml.j2
examples:
  match:
  - "0/2 nodes are available: 2 node(s) didn't match pod anti-affinity rules."
  - 有个 pod 因为反亲和一直 pending
