id: local-volume-on-another-node
kind: incident
stage: storage
certainty: likely
title:
  en: The pod's local volume is on a node that it cannot use
  zh: Pod 的本地卷位于它无法使用的节点上
explanation:
  en: A local volume, such as KubeKey's default, ties its pod to one node for good. If that node is removed, renamed, down or full, the pod cannot go elsewhere.
  zh: 本地卷（例如 KubeKey 默认的存储）会把 Pod 永久绑定在一个节点上。该节点被移除、改名、宕机或资源不足时，Pod 无法调度到别处。
steps:
- en: Bring that node back or make room on it. If it is gone, the claim must be made again, and its data is lost unless you have a copy.
  zh: 恢复该节点或在上面腾出资源。如果节点已不存在，只能重建 PVC，没有备份则数据会丢失。
signatures:
- {text: "had volume node affinity conflict", weight: 0.78, unless: ["Successfully assigned"]}
- {text: "path \"/var/openebs/local/<name>\" does not exist", weight: 0.8}
- {text: "didn't match PersistentVolume's node affinity", weight: 0.75, unless: ["Successfully assigned"]}
- {text: "MountVolume.NewMounter initialization failed <...> does not exist", weight: 0.62}
cues:
- {words: "volume node affinity", weight: 0.75}
- {words: "$node + $uninstall + prometheus|redis|minio + $pending", weight: 0.55}
phrasings:
  en:
  - "volume node affinity conflict"
  - "prometheus is Pending after I removed a node"
  - "the pod cannot move because of its local PV"
  - "the openebs path does not exist"
  - "a pod will not reschedule after its node died"
  - "the PV is pinned to a machine that no longer exists"
  - "redis will not reschedule while its old host is down"
  - "after renaming a node the stateful pods cannot be placed"
  - "a pod with a local volume will not move off a dead node"
  zh:
  - "提示卷的节点亲和性冲突"
  - "删除节点后 prometheus 一直 Pending"
  - "本地 PV 导致 Pod 无法迁移"
  - "openebs 的目录不存在"
  - "节点宕机后 Pod 不会漂移"
  - "PV 绑在已经删掉的节点上"
  - "节点宕机后 redis 漂不走"
  - "调度提示卷的节点亲和性冲突"
  - "下线一台机器后 prometheus 调度不了"
  - "节点重装后 /var/openebs/local 下的目录不存在"
causes: [pod-pending, pod-stuck-creating, monitoring-no-data, redis-unreachable]
checks:
- {use: scheduler-events, proves: [volume-elsewhere]}
commands:
- run: kubectl describe pv | grep -E '^(Name|Claim):|hostname'; kubectl get node
  purpose: {en: "Match volumes to nodes", zh: "对照存储卷和节点"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: each volume's node is Ready.", zh: "正常：每个卷所在的节点都是 Ready。"}
  step: 1
sources:
- https://github.com/openebs/openebs/issues/2695
- https://github.com/openebs/dynamic-localpv-provisioner/issues/303
examples:
  match:
  - "0/3 nodes are available: 3 node(s) had volume node affinity conflict."
  - A pod is pending with a volume node affinity conflict
