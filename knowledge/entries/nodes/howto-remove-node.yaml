id: howto-remove-node
kind: howto
stage: nodes
certainty: confirmed
title:
  en: Remove a node
  zh: 删除节点
explanation:
  en: KubeKey drains the node, removes it from Kubernetes and wipes it. The node must still be in the configuration file; take it out afterwards. Move data off its local volumes first. KubeKey 3.1 removes only nodes in the worker group, and never the first master or an etcd node.
  zh: KubeKey 会驱逐节点上的 Pod、将其移出集群并清理该机器。执行时节点必须仍在配置文件中，完成后再删掉。请先迁移本地卷上的数据。KubeKey 3.1 只能删除 worker 组中的节点，不能删除第一个 master 或 etcd 节点。
steps:
- en: "KubeKey 4 takes the names from the inventory, and can also remove a control plane if one remains. It leaves the runtime and an etcd member in place unless you add `--all`."
  zh: "KubeKey 4 使用 inventory 中的名称；只要还剩一个控制平面节点，也可以删除控制平面节点。不加 `--all` 时，它会保留容器运行时和 etcd 成员。"
  skip_when: kubekey < 4
cues:
- {words: "remove|delete|decommission|删除|移除|下线|剔除 + node|节点|$worker|$master + !$went-wrong + !taint + !污点 + !delete cluster|删除集群", weight: 0.8}
- {words: "scale in|scale down|缩容 + cluster|集群|$node", weight: 0.75}
- {words: "retire|kick out|踢出|踢掉|退掉|去掉 + node|节点|$worker|$master + !$went-wrong + !taint + !污点 + !haproxy", weight: 0.7}
- {words: "take + node|$worker|$master + out of the cluster + !$went-wrong", weight: 0.8}
- {words: "从集群中删除|从集群中移除|从集群里删|从集群里移除|从集群删除|从集群移除 + $asking + !$went-wrong + !$kubesphere|$component", weight: 0.82}
not_about: "$other-software|label|taint|a pod|the pod on|image|logs on|标签|污点|节点上|$not-wanted|镜像|日志|上的 pod"
phrasings:
  en:
  - "how to remove a worker"
  - "delete a node with kk"
  - "take a master out of the cluster"
  - "scale in"
  - "decommission a machine"
  - "retire a server from the cluster"
  - "usage of kk delete node"
  - "get rid of a dead machine"
  - "shrink the cluster"
  - "replace a broken worker"
  - "do I drain first"
  - "clean a host so it can be reused"
  - "drop one of three masters"
  - "take a dead machine out of the cluster"
  - "replace a broken node"
  - "take one server out without touching the rest"
  zh:
  - "怎么删除节点"
  - "如何移除 worker"
  - "下线一台 master"
  - "集群缩容"
  - "把节点踢出集群"
  - "有台机器要退掉怎么操作"
  - "kk delete node 怎么用"
  - "坏掉的节点怎么踢出去"
  - "想减少一个 worker"
  - "故障机器如何替换"
  - "要先 drain 吗"
  - "节点退出后怎么清理"
  - "三个主节点去掉一个"
  - "坏掉的机器怎么从集群里去掉"
  - "怎么替换故障节点"
  - "把一台机器从集群里摘掉"
  - "worker 坏了开不了机，怎么从集群里移除"
  - "缩容用 kubectl delete node 还是 kk"
  - "把 node3 从集群中删除"
commands:
- run: kubectl get pods -A -o wide --field-selector spec.nodeName=${NODE}
  purpose: {en: See what runs there, zh: 查看该节点上的 Pod}
  where: control-plane
  risk: read-only
- run: ./kk delete node ${NODE} -f ${CONFIG}
  purpose: {en: Remove and wipe the node (KubeKey 1 to 3), zh: 移除并清理节点（KubeKey 1 至 3）}
  where: kk-host
  risk: destructive
  skip_when: kubekey >= 4
  loses: {en: 'that node''s pods, its Kubernetes files and its local volumes', zh: 该节点上的 Pod、Kubernetes 文件和本地存储卷}
- run: ./kk delete nodes ${NODE} -i inventory.yaml -c config.yaml
  purpose: {en: Remove and wipe the node (KubeKey 4), zh: 移除并清空该节点（KubeKey 4）}
  where: kk-host
  risk: destructive
  skip_when: kubekey < 4
  loses: {en: that node's pods and its Kubernetes files, zh: 该节点上的 Pod 和 Kubernetes 文件}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/commands/kk-delete-node.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/pipelines/delete_node.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/delete-nodes.md
examples:
  match:
  - "How do I remove a worker node with kk?"
  - "kk 怎么删除一个节点？"
  no_match:
  - "怎么给节点删除标签"
