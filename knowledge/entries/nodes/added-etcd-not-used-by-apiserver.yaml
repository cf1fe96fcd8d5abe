id: added-etcd-not-used-by-apiserver
kind: incident
stage: nodes
certainty: likely
title:
  en: The API server still uses only the first etcd member
  zh: API Server 仍然只连接第一个 etcd 成员
explanation:
  en: Adding etcd nodes with KubeKey 3 can leave `--etcd-servers` with its original single address. The cluster looks highly available, but stops when that node does.
  zh: 用 KubeKey 3 扩容 etcd 后，`--etcd-servers` 可能仍是原来的单个地址。集群看似高可用，但该节点一停就不可用。
steps:
- en: "On one master at a time, list every member in kube-apiserver.yaml. Update the kubeadm-config ConfigMap too. Saving restarts that API server; keep your backup copy outside the manifests folder."
  zh: "逐台 master 在 kube-apiserver.yaml 中列出全部成员，并同步更新 kubeadm-config ConfigMap。保存后该 API Server 会重启；备份文件不要放在 manifests 目录中。"
cues:
- {words: "etcd-servers + $add + only|still|仍|还是|只有", weight: 0.8}
- {words: "$add + $master|etcd + first|第一 + down|$off|宕机|关机", weight: 0.5}
- {words: "etcd + first|original|最早|第一台|原来那 + shut down|powered off|停掉|关机|宕机 + apiserver|api server|kubectl + $add|后加|扩", weight: 0.68}
phrasings:
  en:
  - "etcd-servers has one endpoint after scaling"
  - "cluster dies with the first master"
  - "new etcd members are unused"
  - "apiserver not updated after adding etcd"
  - "expanded to three masters but not HA"
  - "I grew to three masters but shutting down the original kills kubectl"
  - "kube-apiserver.yaml lists a single etcd URL"
  - "failover does not work after scaling etcd"
  - "after converting to HA, all API servers die with the first etcd"
  zh:
  - "扩容后 etcd-servers 只有一个"
  - "第一台 master 关机集群就挂"
  - "新的 etcd 成员没被使用"
  - "加了 etcd 但 apiserver 没更新"
  - "扩成三主却不高可用"
  - "扩成三主后关掉第一台集群就不可用"
  - "apiserver 清单里只有一个 etcd 地址"
  - "新增的 etcd 没被用上"
  - "扩容后高可用没效果"
  - "扩成三 master 后关掉第一台，其他 apiserver 也挂"
checks:
- {use: apiserver-etcd-list, suggests: [one], refutes: [several]}
sources:
- https://github.com/kubesphere/kubekey/issues/2728
examples:
  match:
  - "After adding two masters with kk, etcd-servers still has one address"
  - "kk 扩容 etcd 后 etcd-servers 还是一个地址"
