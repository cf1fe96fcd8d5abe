id: calico-token-expired
kind: incident
stage: network
certainty: likely
title:
  en: Calico's CNI token is no longer accepted
  zh: Calico CNI 的令牌已失效
explanation:
  en: The CNI plugin calls the API with a token that calico-node keeps on the host. When it expires without being refreshed, running pods carry on but new ones cannot be created or deleted.
  zh: CNI 插件使用 calico-node 保存在主机上的令牌访问 API。令牌过期而没有刷新时，已运行的 Pod 不受影响，但无法再创建或删除 Pod。
steps:
- en: Restart calico-node so that it writes a new token, and check the nodes' clocks.
  zh: 重启 calico-node 让它写入新令牌，并检查节点时间。
- en: If it returns, upgrade Calico and make sure `CALICO_MANAGE_CNI` is not false.
  zh: 如果反复出现，升级 Calico，并确认 `CALICO_MANAGE_CNI` 没有被设为 false。
signatures:
- {text: "ClusterInformation: connection is unauthorized", weight: 0.92}
- {text: "connection is unauthorized: Unauthorized", weight: 0.75}
- {text: "plugin type=\"calico\" failed (add): Unauthorized", weight: 0.85}
- {text: "plugin type=\"calico\" failed (delete): Unauthorized", weight: 0.68}
cues:
- {words: "calico + $unauthorized", weight: 0.75}
phrasings:
  en:
  - "calico says connection is unauthorized"
  - "new pods stopped starting after a few days"
  - "error getting ClusterInformation Unauthorized"
  - "pods are stuck until I restart calico-node"
  - "calico token expired"
  - "restarting calico-node fixes pod creation for a day"
  - "pods cannot be deleted, with KillPodSandbox Unauthorized"
  - "after resuming the VM new pods get a calico auth error"
  zh:
  - "calico 报 connection is unauthorized"
  - "运行几天后新 Pod 创建不了"
  - "获取 ClusterInformation 未授权"
  - "重启 calico-node 之后才能建 Pod"
  - "calico 的 token 过期"
  - "重启 calico-node 能好一天"
  - "新建 Pod 报 connection is unauthorized"
  - "虚拟机挂起恢复后 calico 认证失败"
  - "老 Pod 正常，新的创建和删除都不行"
causes: [pod-stuck-creating, installer-pod-not-running, calico-node-not-ready]
checks:
- {use: pod-events}
questions:
- ask: {en: "Did pods start normally on this node before?", zh: "该节点以前能正常创建 Pod 吗？"}
commands:
- run: sudo ls -l /etc/cni/net.d/calico-kubeconfig; date
  purpose: {en: See when the token was last written, zh: 查看令牌上次写入的时间}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: days old, or a wrong clock.', zh: 异常：已是几天前，或系统时间不对。}
- run: kubectl -n $(kubectl get ds -A | awk '$2 == "calico-node" {print $1}') rollout restart ds/calico-node
  purpose: {en: 'Write a fresh token (KubeKey 4: -n calico-system)', zh: 重新生成令牌（KubeKey 4 用 -n calico-system）}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/projectcalico/calico/issues/8777
- https://github.com/projectcalico/calico/issues/6546
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/calico/tasks/main.yaml
examples:
  match:
  - "Failed to create pod sandbox: plugin type=\"calico\" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized"
  - 集群跑了一周后新建 pod 失败，calico 提示未授权
