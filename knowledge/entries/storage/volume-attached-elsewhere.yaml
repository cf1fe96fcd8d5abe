id: volume-attached-elsewhere
kind: incident
stage: storage
certainty: confirmed
title:
  en: "The volume is still attached to another node"
  zh: "存储卷仍挂接在另一个节点上"
explanation:
  en: "A ReadWriteOnce disk attaches to one node at a time. The new pod landed on another node while the old pod, or a node that went down, still holds the disk."
  zh: "ReadWriteOnce 磁盘同一时间只能挂接到一个节点。新 Pod 被调度到了别的节点，而旧 Pod 或已宕机的节点仍占用着磁盘。"
steps:
- en: "If the event names an old pod of the same Deployment, scale its old ReplicaSet to zero. The service is down until the new pod starts."
  zh: "如果事件中提到同一 Deployment 的旧 Pod，把旧的 ReplicaSet 缩容到 0。新 Pod 启动前服务会中断。"
- en: "Set that Deployment's strategy to `Recreate` and remove its `rollingUpdate` block, so that the old pod stops first in future."
  zh: "把该 Deployment 的更新策略设为 `Recreate` 并去掉 `rollingUpdate` 配置，以后更新时会先停止旧 Pod。"
signatures:
- {text: "Multi-Attach error for volume", weight: 0.8, unless: ["AttachVolume.Attach succeeded"]}
- {text: "Volume is already exclusively attached to one node", weight: 0.8, unless: ["AttachVolume.Attach succeeded"]}
cues:
- {words: "multi-attach|multiattach", weight: 0.75}
phrasings:
  en:
  - "multi-attach error on a volume"
  - "the disk is still attached to the old node"
  - "the old pod holds the volume that the new pod needs"
  - "a rolling update hangs on a ReadWriteOnce disk"
  - "the cloud disk does not detach"
  - "a volumeattachment remains for a dead node"
  - "two pods compete for one block volume"
  - "the volume is in use by another pod"
  zh:
  - "存储卷报 Multi-Attach"
  - "磁盘还挂接在旧节点上"
  - "旧 Pod 占着卷，新 Pod 用不了"
  - "滚动更新卡在 ReadWriteOnce 磁盘上"
  - "云盘没有从原节点分离"
  - "宕机节点的 volumeattachment 还在"
  - "两个 Pod 抢同一块盘"
  - "提示卷已被其他 Pod 使用"
causes: [pod-stuck-creating, helm-wait-timeout]
checks:
- {use: pod-events}
questions:
- ask: {en: "Is the volume attached to a different node from the new pod's?", zh: "存储卷挂接的节点是否与新 Pod 所在节点不同？"}
commands:
- run: "kubectl get volumeattachment"
  purpose: {en: "See which node holds each volume", zh: "查看各存储卷挂接在哪个节点"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: the volume is attached to the old pod's node.", zh: "异常：存储卷仍挂接在旧 Pod 的节点上。"}
- run: "kubectl -n ${NAMESPACE} scale replicaset ${OLD_REPLICASET} --replicas=0"
  purpose: {en: "Stop the old pod", zh: "停止旧 Pod"}
  where: control-plane
  risk: changes
  step: 1
- run: "kubectl -n ${NAMESPACE} patch deployment ${DEPLOYMENT} -p '{\"spec\":{\"strategy\":{\"type\":\"Recreate\",\"rollingUpdate\":null}}}'"
  purpose: {en: "Stop the old pod first in future", zh: "以后先停止旧 Pod"}
  where: control-plane
  risk: changes
  step: 2
sources:
- https://github.com/suxess-it/kubriX/issues/893
- https://github.com/harvester/vm-import-controller/issues/23
- https://github.com/longhorn/longhorn/issues/1985
examples:
  match:
  - "Warning  FailedAttachVolume  54s  attachdetach-controller  Multi-Attach error for volume \"pvc-1\" Volume is already used by pod(s) minio-7798468bd6-abcde"
  - "jenkins 的 pod 换了节点以后报 multi-attach"
