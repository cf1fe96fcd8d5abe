id: extension-role-binding-conflict
kind: incident
stage: ks4
certainty: confirmed
title:
  en: "A leftover role binding has the extension's name"
  zh: "遗留的角色绑定与扩展组件的同名"
explanation:
  en: "KubeSphere makes a ClusterRoleBinding for each extension's installer. One of that name exists already and points to another role, which cannot be changed in place."
  zh: "KubeSphere 会为每个扩展组件的安装器创建 ClusterRoleBinding。同名的绑定已经存在且指向其他角色，而角色引用无法直接修改。"
steps:
- en: "Look at the binding that the error names. If nothing else needs it, delete it and install the extension again."
  zh: "查看报错中的绑定。确认没有其他用途后将其删除，再重新安装扩展组件。"
signatures:
- {text: "conflict cluster role binding found", weight: 0.95}
phrasings:
  en:
  - "an extension fails on a conflicting cluster role binding"
  - "the helm executor role binding already exists"
  - "reinstalling an extension reports a binding conflict"
  zh:
  - "扩展组件因 ClusterRoleBinding 冲突安装失败"
  - "helm executor 的角色绑定已存在"
  - "重装扩展时提示绑定冲突"
causes: [extension-stuck-installing]
questions:
- ask: {en: "Was this extension installed here before?", zh: "这个扩展组件以前在这里装过吗？"}
commands:
- run: "kubectl get clusterrolebinding ${BINDING} -o yaml"
  purpose: {en: "See what it binds", zh: "查看该绑定"}
  where: control-plane
  risk: read-only
  step: 1
- run: "kubectl delete clusterrolebinding ${BINDING}"
  purpose: {en: "Delete the binding", zh: "删除该绑定"}
  where: control-plane
  risk: destructive
  step: 1
  loses: {en: "that binding, and the rights that it grants", zh: "该绑定及其授予的权限"}
sources:
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/pkg/controller/core/installplan_controller.go
examples:
  match:
  - "installplan devops InstallFailed: failed to init target namespace: conflict cluster role binding found: kubesphere:devops:helm-executor"
