id: cc-short-name-clash
kind: incident
stage: installer
certainty: confirmed
title:
  en: On this cluster, "cc" means another resource
  zh: 在当前集群中，“cc” 指向了另一种资源
explanation:
  en: The installer records its progress with `kubectl patch cc`. Where another resource is also called cc, such as ClusterCIDR (reported on Kubernetes 1.26) or Google Cloud's ComputeClass, that short name resolves to the wrong resource and the task fails.
  zh: 安装器用 `kubectl patch cc` 记录进度。如果另一种资源也简称 cc，例如 ClusterCIDR（已有 Kubernetes 1.26 的报告）或 Google Cloud 的 ComputeClass，这个简称会被解析成错误的资源，任务因此失败。
steps:
- en: "Install on a cluster without the other resource, or use KubeSphere 4, which has no ks-installer. 3.4.1 has no fix."
  zh: "在没有那个同名资源的集群上安装，或改用没有 ks-installer 的 KubeSphere 4。3.4.1 没有修复。"
- en: "One user suggests building your own installer image, with `patch cc` changed to `patch clusterconfiguration` in its roles. In your own commands, write the name in full."
  zh: "有用户建议自行构建安装器镜像，把 role 中的 `patch cc` 改为 `patch clusterconfiguration`。你自己的命令中请写全名。"
signatures:
- {text: "clustercidrs.networking.k8s.io \"ks-installer\" not found", weight: 0.95}
cues:
- {words: "clustercidr|clustercidrs + $installer", weight: 0.75}
- {words: "clustercidrs + patch", weight: 0.75}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "clustercidrs ks-installer not found"
  - "Importing ks-core status fails on 1.26"
  - "kubectl patch cc says NotFound"
  - "kubectl edit cc opens the wrong resource"
  - "the cc short name conflicts"
  - "kubectl get cc returns the wrong kind of resource"
  - "the status patch task cannot find ks-installer under networking.k8s.io"
  - "the installer error mentions clustercidrs"
  - "kubectl get cc shows a different kind from clusterconfiguration"
  zh:
  - "提示 clustercidrs 找不到 ks-installer"
  - "1.26 上 Importing ks-core status 失败"
  - "kubectl patch cc 报 NotFound"
  - "kubectl edit cc 找错资源"
  - "cc 简称冲突"
  - "kubectl get cc 查出来的不是集群配置"
  - "更新组件状态时提示 clustercidrs 找不到"
  - "Importing ks-core status 报 NotFound"
  - "cc 简写指到别的资源了"
  - "安装器 patch cc 时操作的却是 clustercidrs"
causes: [installer-task-failed, kubesphere-config-missing, installer-wait-hang]
checks:
- {use: short-name-cc, suggests: [shared], refutes: [alone]}
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/ks-core/tasks/main.yaml
- https://github.com/kubesphere/ks-installer/issues/2185
- https://github.com/kubesphere/ks-installer/issues/2287
- https://github.com/kubesphere/ks-installer/issues/2296
examples:
  match:
  - "Error from server (NotFound): clustercidrs.networking.k8s.io \"ks-installer\" not found"
