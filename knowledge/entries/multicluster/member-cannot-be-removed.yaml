id: member-cannot-be-removed
kind: incident
stage: multicluster
certainty: confirmed
title:
  en: "A member that is gone or rebuilt cannot be removed"
  zh: "已释放或重装的成员集群无法移除"
explanation:
  en: "The host cleans up inside a member before it lets the Cluster object go, so deletion hangs once that member is gone. A webhook also contacts the member on every edit, and refuses if it cannot connect or finds a different cluster there."
  zh: "主集群要先在成员集群里完成清理，才会删除 Cluster 对象，所以成员集群不在了，删除就会卡住。每次编辑该对象时 Webhook 也会连接成员集群，连不上或发现已是另一个集群就会拒绝。"
steps:
- en: "If the member still exists, restore the connection and let the removal finish."
  zh: "如果成员集群还在，先恢复连接，等待移除完成。"
- en: "If it is gone for good, maintainers advise clearing the Cluster's finalizers, which skips the clean-up."
  zh: "如果它已永久消失，维护者建议清除 Cluster 的 finalizer，这会跳过清理。"
- en: "If a webhook refuses that edit, a maintainer suggests saving the `cluster.kubesphere.io` ValidatingWebhookConfiguration, removing it for the edit, and restoring it at once."
  zh: "如果 webhook 拒绝这次修改，有维护者建议先保存 `cluster.kubesphere.io` ValidatingWebhookConfiguration，修改期间移除它，随后立即恢复。"
signatures:
- {text: "\"validating-cluster.kubesphere.io\" denied the request: Get", weight: 0.88}
- {text: "this kubeconfig corresponds to a different cluster than the previous one", weight: 0.8, needs: ["delete", "remove", "unbind", "finalizers", "删除", "移除", "解绑"], unless: ["unbind", "删除", "移除", "解绑"], not_near: ["delete", "remove", "finalizers"]}
- {text: "this kubeconfig corresponds to a different cluster than the previous one", weight: 0.6, unless: ["unbind", "删除", "移除", "解绑"], not_near: ["delete", "remove", "finalizers"]}
- {text: "Failed to unjoin federation for cluster", weight: 0.85}
- {text: "Failed to cleanup notification config in cluster", weight: 0.75}
cues:
- {words: "member cluster|成员集群|子集群|member 集群|纳管的集群|imported cluster + unbind|解绑|$uninstall + $fail|$stuck|force|强制|不掉|还在|still + !$node|$namespace|pod", weight: 0.8}
- {words: "unbind|解绑 + cluster|集群 + $fail|$stuck|不掉", weight: 0.78}
- {words: "$multicluster + 删不掉|删除不了|移除不了|cannot delete|cannot remove + !$node|$namespace|项目|pod", weight: 0.78}
- {words: "kubectl delete cluster + waits|no response|$stuck + unhealthy|host|member|成员", weight: 0.78}
- {words: "member cluster|imported cluster + cannot be deleted|cannot be removed|can't be deleted|can't be removed + !$node|$namespace|pod", weight: 0.8}
phrasings:
  en:
  - "cannot unbind a member cluster"
  - "kubectl delete cluster hangs on the host"
  - "the console says the cluster was deleted but it is still listed"
  - "force remove an offline member"
  - "we destroyed the member before unbinding it"
  - "the member was rebuilt and its old record will not go"
  - "remove a dead cluster from the multi-cluster page"
  - "updating the kubeconfig is refused after reinstalling the member"
  - "an unreachable cluster cannot be deleted from the host"
  - "kubectl delete cluster waits forever on an unhealthy member"
  - "a member cluster that is down for good cannot be deleted from the host"
  - "kubectl delete cluster hangs on a member that is no longer reachable"
  zh:
  - "成员集群解绑不了"
  - "kubectl delete cluster 一直不返回"
  - "提示移除成功但集群还在列表里"
  - "强制删除失联的成员集群"
  - "没解绑就把子集群销毁了"
  - "member 重装后旧记录删不掉"
  - "多集群页面里的废弃集群怎么去掉"
  - "纳管的集群移除失败"
  - "失联的集群在主集群上删不掉"
causes: [member-cluster-not-ready]
questions:
- ask: {en: "Was the member destroyed or reinstalled before you removed it?", zh: "移除之前，成员集群是否已被销毁或重装？"}
commands:
- run: "kubectl get clusters.cluster.kubesphere.io -o custom-columns=NAME:.metadata.name,DELETED:.metadata.deletionTimestamp,FINALIZERS:.metadata.finalizers"
  purpose: {en: "On the host, see which cluster is being deleted", zh: "在主集群查看哪个集群正在删除"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: an old deletion time, with finalizers left.", zh: "异常：删除时间已过去很久，且仍有 finalizer。"}
- run: "kubectl patch clusters.cluster.kubesphere.io ${MEMBER} --type merge -p '{\"metadata\":{\"finalizers\":null}}'"
  purpose: {en: "Drop the record without cleaning up", zh: "跳过清理，直接删除记录"}
  where: control-plane
  risk: destructive
  step: 2
  loses: {en: "the host's record of that member, with no clean-up inside the member", zh: "主集群中该成员集群的记录，且不会在成员集群内做清理"}
sources:
- https://github.com/kubesphere/kubesphere/issues/6154
- https://github.com/kubesphere/kubesphere/issues/6034
- https://github.com/kubesphere/kubesphere/issues/6072
- https://github.com/kubesphere/kubesphere/blob/v3.4.1/pkg/controller/cluster/cluster_webhook.go
- https://github.com/kubesphere/kubesphere/issues/2306
examples:
  match:
  - "admission webhook \"validating-cluster.kubesphere.io\" denied the request: Get \"https://192.0.2.9:6443/api/v1/namespaces/kube-system\": dial tcp 192.0.2.9:6443: connect: no route to host"
  - "KubeSphere 成员集群已经销毁，解绑不了"
