id: installer-rbac-forbidden
kind: incident
stage: installer
certainty: unconfirmed
title:
  en: The installer's service account lacks a permission
  zh: 安装器的服务账号缺少权限
explanation:
  en: ks-installer works with the ClusterRole in kubesphere-installer.yaml. The API server refused a request, so the role may come from another release, or may not have been applied in full. No report confirms the reason.
  zh: ks-installer 使用 kubesphere-installer.yaml 中的 ClusterRole。API Server 拒绝了请求，可能是该角色来自其他版本，或没有完整应用。目前没有报告证实具体原因。
steps:
- en: As a cluster administrator, apply the kubesphere-installer.yaml that matches the installer's image, then run the installer again.
  zh: 以集群管理员身份应用与安装器镜像版本一致的 kubesphere-installer.yaml，然后重新运行安装器。
signatures:
- {text: "User \"system:serviceaccount:kubesphere-system:ks-installer\" cannot", weight: 0.85}
- {text: "is attempting to grant RBAC permissions not currently held", weight: 0.8}
- {text: "attempt to grant extra privileges", weight: 0.8}
- {text: "could not get information about the resource <...> is forbidden: User", weight: 0.65, needs: ["kubesphere", "ks-core"], not_near: ["serviceaccount:kube-system:default"]}
cues:
- {words: "$installer + forbidden|rbac + $fail|$denied", weight: 0.65}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "ks-installer is forbidden from creating a resource"
  - "the installer service account cannot list something"
  - "RBAC error in the installer log"
  - "attempting to grant permissions not currently held"
  - "Error from server Forbidden during install"
  - "system:serviceaccount:kubesphere-system:ks-installer cannot get a resource"
  - "attempting to grant RBAC permissions not currently held"
  - "the installer gets 403 at the cluster scope"
  - "ks-installer gets 403 after its ClusterRole was cut down"
  zh:
  - "ks-installer 没有权限创建资源"
  - "安装器的 serviceaccount 被拒绝"
  - "安装日志里有 RBAC 错误"
  - "提示授予了自己没有的权限"
  - "安装时报 Forbidden"
  - "ks-installer 的 serviceaccount 没权限创建资源"
  - "安装日志里报 is forbidden"
  - "提示不能授予自己没有的权限"
  - "安装器的 ClusterRole 少了规则"
causes: [installer-task-failed, installer-pod-not-running, installer-wait-hang]
checks:
- {use: installer-log}
questions:
- ask:
    en: Did you change only the image, or mix files from two releases?
    zh: 是否只改了镜像，或混用了两个版本的文件？
commands:
- run: kubectl auth can-i --list --as=system:serviceaccount:kubesphere-system:ks-installer
  purpose: {en: "List the installer's permissions", zh: "列出安装器的权限"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: the API group in the error is absent.", zh: "异常：没有报错中的 API 组。"}
- run: kubectl apply -f kubesphere-installer.yaml
  purpose: {en: "Restore the release's role", zh: "恢复该版本的角色"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/kubesphere-installer.yaml
examples:
  match:
  - "Error from server (Forbidden): users.iam.kubesphere.io \"admin\" is forbidden: User \"system:serviceaccount:kubesphere-system:ks-installer\" cannot get resource \"users\""
  - ks-installer fails with an RBAC forbidden error
