id: member-already-joined
kind: incident
stage: multicluster
certainty: confirmed
title:
  en: That cluster is already imported
  zh: 该集群已经被导入过
explanation:
  en: KubeSphere refuses a cluster that this host, or on 4.x another host, already manages. A kubeconfig that really points at the host itself gives the same error.
  zh: 已由本主集群（4.x 中还包括其他主集群）管理的集群不能再次导入。kubeconfig 实际指向主集群自己时，也会出现同样的错误。
steps:
- en: "Import a kubeconfig whose `server` is the member's own address, not the host's."
  zh: "导入的 kubeconfig 中，`server` 必须是成员集群自己的地址，而不是主集群的。"
- en: Otherwise remove the member in its old host's console first. Read the linked clean-up warning, or its projects can be lost later.
  zh: 否则先在原主集群的控制台中移除该成员。请阅读链接中的清理警告，否则其项目日后可能丢失。
signatures:
- {text: "MUST not import the same cluster twice", weight: 0.95}
- {text: "current cluster is managed by another host cluster", weight: 0.95}
- {text: "federated cluster <name> already exists in host cluster", weight: 0.85}
cues:
- {words: "$multicluster|导入集群|添加集群 + already exists|already managed|another host|已存在|已经存在|已被", weight: 0.72}
phrasings:
  en:
  - "cluster already exists on import"
  - "managed by another host"
  - "cannot re-add a removed member"
  - "same cluster twice"
  - "move a member to a new host"
  - "I unbound a cluster and cannot import it back"
  - "the console says this cluster belongs to another host"
  - "the import is refused as a duplicate under a new name"
  zh:
  - "导入提示集群已存在"
  - "已被其他主集群纳管"
  - "移除后加不回来"
  - "重复导入同一集群"
  - "成员集群换主集群"
  - "解绑以后再导入提示已存在"
  - "提示该集群已被其他主集群管理"
  - "换个名字导入还是说重复"
  - "之前纳管过的集群加不回来"
causes: [member-cluster-not-ready]
questions:
- ask: {en: "Was this cluster ever added to a host?", zh: "该集群以前是否加入过某个主集群？"}
commands:
- run: kubectl get clusters.cluster.kubesphere.io
  purpose: {en: "List the host's clusters", zh: "列出主集群管理的集群"}
  where: control-plane
  risk: read-only
  expect: {en: "Look for the name in the error.", zh: "查找报错中的名称。"}
sources:
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/pkg/kapis/cluster/v1alpha1/handler.go
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/multicluster-management/unbind-cluster.md
examples:
  match:
  - "cluster dev already exists (host), MUST not import the same cluster twice"
  - "KubeSphere 导入成员集群提示已被其他集群管理"
