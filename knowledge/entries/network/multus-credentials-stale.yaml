id: multus-credentials-stale
kind: incident
stage: network
certainty: likely
title:
  en: "Multus can no longer authenticate to the API server"
  zh: "Multus 无法再通过 API Server 的认证"
explanation:
  en: "Multus writes a token to each node when its pod starts. When that token expires, or Multus is removed but its file stays in /etc/cni/net.d, no new pod on the node gets a network."
  zh: "Multus 的 Pod 启动时会把令牌写到节点上。令牌过期，或者 Multus 已卸载但配置仍留在 /etc/cni/net.d 时，该节点上的新 Pod 都无法配置网络。"
steps:
- en: "Restart the Multus pods so that they write a new token."
  zh: "重启 Multus 的 Pod，让它写入新令牌。"
- en: "If Multus was uninstalled, move its file out of /etc/cni/net.d on every node."
  zh: "如果 Multus 已卸载，把它的配置文件从每个节点的 /etc/cni/net.d 中移走。"
signatures:
- {text: "error getting pod: Unauthorized", weight: 0.92, near: [Multus]}
- {text: "error waiting for pod: Unauthorized", weight: 0.92, near: [Multus]}
- {text: "certificate signed by unknown authority", weight: 0.72, near: ["Multus: ["], needs: [error getting pod]}
cues:
- {words: "multus + $unauthorized|$expired", weight: 0.78}
- {words: "multus + containercreating|$fail", weight: 0.5}
phrasings:
  en:
  - "multus says unauthorized and no pod starts"
  - "pods stick in ContainerCreating since I removed multus"
  - "the multus token expired"
  - "sandbox creation fails in multus"
  - "multusCNI worked for months and now fails"
  - "error getting pod from Multus"
  - "multus.kubeconfig is stale"
  - "new pods get no network with multus enabled"
  zh:
  - "multus 报 Unauthorized，Pod 起不来"
  - "卸载 multus 后 Pod 一直 ContainerCreating"
  - "multus 的 token 过期了"
  - "创建 sandbox 时 multus 报错"
  - "multusCNI 用了几个月突然不行了"
  - "Multus 报 error getting pod"
  - "multus.kubeconfig 失效"
  - "开启 multus 后新 Pod 没有网络"
causes: [pod-stuck-creating, installer-pod-not-running]
checks:
- {use: pod-events}
questions:
- ask: {en: "Did new pods start normally until recently?", zh: "之前新建的 Pod 是否一直正常？"}
commands:
- run: kubectl -n kube-system get pod -o wide | grep multus
  purpose: {en: 'See whether Multus runs, and for how long', zh: 查看 Multus 是否在运行及其运行时长}
  where: control-plane
  risk: read-only
  expect: {en: Nothing means it was removed. An old pod may hold an expired token., zh: 没有输出说明已卸载；运行很久的 Pod 可能持有过期令牌。}
- run: kubectl -n kube-system rollout restart ds/kube-multus-ds
  purpose: {en: Renew the token, zh: 更新令牌}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/k8snetworkplumbingwg/multus-cni/issues/852
- https://github.com/k8snetworkplumbingwg/multus-cni/issues/1094
- https://github.com/Mellanox/network-operator/issues/1363
examples:
  match:
  - "Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox \"4be1\": Multus: [default/web-0]: error getting pod: Unauthorized"
