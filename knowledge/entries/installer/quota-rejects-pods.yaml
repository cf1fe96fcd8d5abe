id: quota-rejects-pods
kind: incident
stage: installer
certainty: likely
title:
  en: "A resource quota rejects the pods"
  zh: "资源配额拒绝了 Pod 的创建"
explanation:
  en: "A namespace with a CPU or memory quota refuses pods that do not state those requests or limits. The Deployment or Job is accepted, but no pod appears."
  zh: "命名空间设置了 CPU 或内存配额后，未声明相应 requests 或 limits 的 Pod 会被拒绝。Deployment 或 Job 能创建，但不会出现 Pod。"
steps:
- en: "Give the containers the requests and limits that the event lists."
  zh: "为容器补上事件中列出的 requests 和 limits。"
- en: "Or ask the cluster's owner to lift the quota on that namespace."
  zh: "或者请集群管理员取消该命名空间的配额。"
signatures:
- {text: "is forbidden: failed quota", weight: 0.85}
- {text: "is forbidden: exceeded quota", weight: 0.6}
cues:
- {words: "resourcequota|resource quota|资源配额 + pod + $denied|reject|拒绝 + !webhook", weight: 0.65}
phrasings:
  en:
  - "failed quota, must specify limits"
  - "a ResourceQuota blocks the pods"
  - "the replicaset is forbidden by a quota"
  - "the namespace quota demands cpu limits"
  - "a hook job gets no pod because of a quota"
  - "exceeded quota in the namespace"
  - "requests.memory must be specified"
  - "pods appear only when the quota is removed"
  zh:
  - "提示 failed quota，必须指定 limits"
  - "ResourceQuota 拦住了 Pod"
  - "副本集因配额被拒绝"
  - "命名空间配额要求设置 CPU 限制"
  - "配额导致 Job 建不出 Pod"
  - "超出命名空间配额"
  - "提示必须指定 requests.memory"
  - "去掉配额后 Pod 才能创建"
causes: [installer-pod-not-running, ks-core-pods-not-ready, helm-wait-timeout, ks-core-install-timeout]
checks:
- {use: controller-events, proves: [quota]}
questions:
- ask: {en: "Does that namespace have a quota?", zh: "该命名空间是否设置了配额？"}
commands:
- run: "kubectl get resourcequota -A"
  purpose: {en: "List the quotas", zh: "列出配额"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: a CPU or memory quota on the pod's namespace.", zh: "异常：Pod 所在命名空间有 CPU 或内存配额。"}
- run: "kubectl -n ${NAMESPACE} set resources ${WORKLOAD} --requests=cpu=${CPU},memory=${MEMORY} --limits=cpu=${CPU},memory=${MEMORY}"
  purpose: {en: "State requests and limits", zh: "设置 requests 和 limits"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/helm/charts/issues/23255
- https://github.com/haproxytech/helm-charts/issues/236
examples:
  match:
  - "Warning  FailedCreate  replicaset-controller  Error creating: pods \"ks-installer-5886d4558-abcde\" is forbidden: failed quota: default: must specify limits.cpu,limits.memory"
  - "kubesphere-system 的资源配额拒绝了 pod 的创建"
