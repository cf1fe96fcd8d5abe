id: namespace-stuck-terminating
kind: incident
stage: installer
certainty: likely
title:
  en: A namespace is stuck in Terminating
  zh: 命名空间卡在 Terminating
explanation:
  en: A namespace goes away only when its contents and finalizers are cleared. That stalls when an aggregated API is down, or KubeSphere's controller was removed before it could clear its finalizers. Nothing can be reinstalled into it meanwhile.
  zh: 命名空间要等其中的资源和 finalizer 都清理完才会消失。某个聚合 API 不可用，或 KubeSphere 控制器在清理 finalizer 之前就被删除时，这个过程会卡住，期间也无法在其中重新安装。
steps:
- en: Read the namespace's conditions, and repair any unavailable APIService, or delete it if its software is gone.
  zh: 查看命名空间的 conditions，并修复不可用的 APIService；对应软件已卸载的，删除该 APIService。
- en: Remove finalizers by hand only when their controller is gone for good. Clearing `metadata.finalizers` does not help while an APIService is the cause.
  zh: 只有在对应控制器已彻底卸载时，才手工移除 finalizer。如果原因是 APIService 不可用，清空 `metadata.finalizers` 没有用。
signatures:
- {text: "because it is being terminated", weight: 0.88}
- {text: NamespaceDeletionDiscoveryFailure, weight: 0.85, near: ["Discovery failed"]}
- {text: "Some content in the namespace has finalizers remaining", weight: 0.85}
- {text: "Status: Terminating", weight: 0.72, near: ["kubesphere.io/namespace", "kubernetes.io/metadata.name"]}
- {text: "kubesphere-system Terminating", weight: 0.75}
- {text: "kubesphere-monitoring-system Terminating", weight: 0.75}
- {text: "kubesphere-devops-system Terminating", weight: 0.75}
- {text: "kube-federation-system Terminating", weight: 0.75}
cues:
- {words: "$namespace|ns|kubesphere-system|项目 + terminating|删不掉|删除不了", weight: 0.8}
- {words: "$namespace + $uninstall + $stuck", weight: 0.7}
- {words: "kubesphere-delete.sh|kubesphere-delete + $stuck", weight: 0.65}
- {words: "$namespace|kubesphere-system|devops project|workspace|企业空间 + finalizer|grace-period|删不掉", weight: 0.72}
- {words: "kubesphere-delete.sh + $stuck|finalizers", weight: 0.78}
phrasings:
  en:
  - "kubesphere-delete.sh hangs and never finishes"
  - "kubesphere-system is stuck in Terminating"
  - "the namespace will not delete"
  - "cannot reinstall because the namespace is being terminated"
  - "deleting a namespace hangs"
  - "finalizers block the namespace"
  - "kubectl delete ns never returns"
  - "the delete script hangs on kubesphere-monitoring-system"
  - "unable to create new content because it is being terminated"
  - "finalizers keep kubesphere-system from going away"
  - "a project survives a forced delete"
  - "leftover DevOps projects cannot be deleted"
  - "kubesphere-delete.sh hangs on CRDs with finalizers"
  zh:
  - "kubesphere-delete.sh 执行到一半卡住"
  - "kubesphere-system 一直 Terminating"
  - "命名空间删不掉"
  - "命名空间正在终止导致无法重装"
  - "删除 namespace 卡住"
  - "finalizer 阻止了删除"
  - "删命名空间的命令一直不返回"
  - "卸载脚本卡在删除 namespace"
  - "项目一直显示删除中"
  - "finalizers 清不掉，重装不了"
  - "finalizer 导致 kubesphere-system 删不掉"
  - "加了 --force 项目还是删不掉"
  - "残留的 DevOps 项目无法删除"
  - "kubectl delete ns 一直不返回"
causes: [installer-task-failed]
checks:
- {use: terminating-namespaces, suggests: [some], refutes: [none]}
see_also: [howto-uninstall]
commands:
- run: kubectl get ns ${NAMESPACE} -o jsonpath='{.metadata.finalizers}{.status.conditions[*].message}'
  purpose: {en: "See what blocks the deletion", zh: "查看是什么阻止了删除"}
  where: control-plane
  risk: read-only
  expect: {en: "It names the API, resource or finalizer.", zh: "输出会指出相关的 API、资源或 finalizer。"}
  step: 1
- run: kubectl patch ns ${NAMESPACE} -p '{"metadata":{"finalizers":null}}'
  purpose:
    en: Drop the namespace's finalizers, skipping their clean-up
    zh: 移除命名空间的 finalizer，跳过其清理工作
  where: control-plane
  risk: destructive
  expect: {en: "`patched (no change)` means that something else blocks it, such as an APIService.", zh: "输出 `patched (no change)` 说明另有原因，例如 APIService 不可用。"}
  step: 2
  loses: {en: "the namespace, and skips the clean-up that its finalizers wait for", zh: "该命名空间，并跳过其 finalizer 等待的清理"}
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/overview/working-with-objects/finalizers.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/scripts/kubesphere-delete.sh
- https://github.com/kubesphere/ks-installer/issues/2092
examples:
  match:
  - "Error from server (Forbidden): unable to create new content in namespace kubesphere-system because it is being terminated"
  - 卸载后 kubesphere-system 一直是 Terminating
