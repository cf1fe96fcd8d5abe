id: tiller-lacks-permissions
kind: incident
stage: installer
certainty: confirmed
title:
  en: "Tiller runs without a service account that may install charts"
  zh: "Tiller 使用的服务账户没有安装 Chart 的权限"
explanation:
  en: "A plain `helm init` runs Tiller as kube-system's default account, which has no rights. Every Helm step of the 2.x installer is then forbidden."
  zh: "直接执行 `helm init` 会让 Tiller 使用 kube-system 的 default 账户，而它没有任何权限，2.x 安装器的所有 Helm 步骤都会被拒绝。"
steps:
- en: "Prefer KubeSphere 3.0 or later, which needs no Tiller."
  zh: "建议改用不需要 Tiller 的 KubeSphere 3.0 或更新版本。"
- en: "Or make Tiller cluster-admin, and run the installer again. Anyone who reaches Tiller gains that role."
  zh: "或者给 Tiller 授予 cluster-admin，再重新运行安装器。任何能访问 Tiller 的人都会获得该权限。"
signatures:
- {text: "configmaps is forbidden: User \"system:serviceaccount:kube-system:default\" cannot", weight: 0.9}
- {text: "User \"system:serviceaccount:kube-system:default\" cannot", weight: 0.8, near: [helm, "Error: release", UPGRADE FAILED]}
- {text: "Error: no available release name found", weight: 0.75}
cues:
- {words: "tiller + forbidden|rbac|$denied", weight: 0.75}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "helm list says configmaps is forbidden"
  - "tiller has no permission"
  - "the default service account cannot list configmaps"
  - "every helm task of 2.x is forbidden"
  - "I ran helm init without a service account"
  - "tiller needs RBAC"
  - "UPGRADE FAILED with a forbidden error in kube-system"
  - "helm 2 cannot get namespaces"
  zh:
  - "helm list 报 configmaps is forbidden"
  - "tiller 没有权限"
  - "default 服务账户不能列出 configmaps"
  - "2.x 的 helm 任务全部 forbidden"
  - "helm init 时没有指定服务账户"
  - "tiller 需要配置 RBAC"
  - "UPGRADE FAILED 提示 kube-system 下被禁止"
  - "helm 2 无权获取命名空间"
causes: [installer-task-failed, tiller-unavailable]
checks:
- {use: installer-log}
questions:
- ask: {en: "Did you set Tiller up with a plain `helm init`?", zh: "Tiller 是否是直接用 `helm init` 安装的？"}
commands:
- run: "kubectl -n kube-system get deploy tiller-deploy -o jsonpath='{.spec.template.spec.serviceAccountName}'"
  purpose: {en: "See Tiller's account", zh: "查看 Tiller 使用的账户"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: tiller. Bad: nothing.", zh: "正常：tiller。异常：没有输出。"}
- run: "kubectl -n kube-system create serviceaccount tiller && kubectl create clusterrolebinding tiller --clusterrole=cluster-admin --serviceaccount=kube-system:tiller && kubectl -n kube-system set serviceaccount deploy/tiller-deploy tiller"
  purpose: {en: "Give Tiller an account with the role", zh: "为 Tiller 配置账户和角色"}
  where: control-plane
  risk: changes
  weakens_security: true
  undo: "kubectl delete clusterrolebinding tiller"
  step: 2
sources:
- https://github.com/kubesphere/ks-installer/issues/84
- https://github.com/kubesphere/ks-installer/issues/87
- https://github.com/helm/helm/issues/4893
- https://github.com/helm/helm/issues/2687
examples:
  match:
  - "Error: UPGRADE FAILED: configmaps is forbidden: User \"system:serviceaccount:kube-system:default\" cannot list resource \"configmaps\" in API group \"\" in the namespace \"kube-system\""
