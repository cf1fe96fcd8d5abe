id: howto-add-node
kind: howto
stage: nodes
certainty: confirmed
title:
  en: Add a node
  zh: 添加节点
explanation:
  en: Add the machine to the file that built the cluster, and keep every existing node there under its current name. More control planes need a load balancer as the cluster's endpoint. To make a worker a control plane, move its local data away, remove it and add it again.
  zh: 把新机器加入当初建集群的文件，并保留所有现有节点及其当前名称。增加控制平面需要用负载均衡器作为集群入口。要把工作节点改为控制平面，先迁走其本地数据，移除后再重新添加。
steps:
- en: In KubeKey 4, add the host under `spec.hosts` in the inventory, and to the group `kube_worker` or `kube_control_plane`.
  zh: 在 KubeKey 4 中，把主机加到 inventory 的 `spec.hosts` 下，并加入 `kube_worker` 或 `kube_control_plane` 组。
  skip_when: kubekey < 4
- en: In KubeKey 3, add it under `hosts` and `roleGroups`.
  zh: KubeKey 3 把它加入 `hosts` 和 `roleGroups`。
  skip_when: kubekey >= 4
- en: Offline, pass the artifact again with `-a`.
  zh: 离线环境请再次用 `-a` 指定制品。
cues:
- {words: "$add + node|节点|$worker|$master|机器 + !$went-wrong + !故障 + !label|taint|标签|污点 + !$multicluster + !edge + !边缘", weight: 0.78}
- {words: "scale out|扩容 + cluster|集群 + !$went-wrong + !$storage", weight: 0.7}
- {words: "attach|append|more|another|再加|加几台|加一台 + $worker|node|节点 + all-in-one|allinone|single node|单机|单节点|existing cluster|现有集群 + !$went-wrong + !$multicluster", weight: 0.8}
- {words: "$worker + $master + promote|convert|turn into|改成|改为|变成|转为|提升为 + !$went-wrong", weight: 0.9}
- {words: "加进去|加进来|加到集群|再加|加几台|加两台 + $worker|$master|机器|服务器|节点 + $asking + !$went-wrong + !边缘 + !gpu + !$multicluster", weight: 0.8}
- {words: "扩|扩容|新增|添加|加 + 工作节点|worker 节点|node 节点|master 节点 + $asking + !$went-wrong + !$multicluster + !label|标签|污点|边缘|gpu|windows", weight: 0.82}
- {words: "加一台|加台|新增一台|添加一台 + $node + cluster|集群 + !$went-wrong + !$multicluster + !边缘|gpu", weight: 0.8}
not_about: "$other-software"
phrasings:
  en:
  - "how to add a worker"
  - "scale out the cluster"
  - "add a master to a running cluster"
  - "go from all-in-one to several nodes"
  - "must existing nodes stay in the config"
  - "I have a new server for the cluster"
  - "grow an all-in-one into several machines"
  - "what goes in the config for kk add nodes"
  - "attach more compute capacity"
  - "is there a join command"
  - "go from one master to three"
  - "extend an offline cluster with another host"
  - "will adding a machine disturb running pods"
  - "put two more machines into my all-in-one"
  - "does adding a node disturb the existing ones"
  - "a guide to scaling out with more servers"
  - "add two more masters to a single control plane"
  zh:
  - "怎么添加节点"
  - "集群如何扩容"
  - "新增 master 节点"
  - "单节点扩成多节点"
  - "加节点时配置文件怎么写"
  - "新买了服务器怎么加进来"
  - "单机版能扩成多节点吗"
  - "kk add nodes 的配置怎么写"
  - "怎么加一台 worker"
  - "一主想变三主"
  - "离线环境如何扩节点"
  - "加机器会影响现有业务吗"
  - "有没有 join 命令"
  - "集群想再扩两台工作节点"
  - "加节点会影响现有节点吗"
  - "横向扩展，把新机器加进来"
  - "扩容会影响正在跑的业务吗"
  - "又申请到两台机器，能不能加进去当 worker"
  - "添加节点时原有节点要不要写在配置里"
  - "扩容工作节点"
  - "离线扩节点要不要带制品"
  - "加一台新机器，配置里只写新节点还是全部都写"
  - "单节点装好以后还能扩成多节点吗"
see_also: [howto-recover-config, howto-high-availability]
commands:
- run: "./kk add nodes -f ${CONFIG}"
  purpose: {en: "Join the new nodes (KubeKey 1 to 3)", zh: "加入新节点（KubeKey 1 至 3）"}
  where: kk-host
  risk: changes
  skip_when: kubekey >= 4
- run: "./kk add nodes -i inventory.yaml -c config.yaml"
  purpose: {en: "Add the new nodes (KubeKey 4)", zh: "添加新节点（KubeKey 4）"}
  where: kk-host
  risk: changes
  skip_when: kubekey < 4
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/installing-on-linux/cluster-operation/add-new-nodes.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/add-nodes.md
- https://github.com/kubesphere/kubekey/issues/1546
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/commands/kk-add-nodes.md
examples:
  match:
  - "How do I add a worker node with KubeKey?"
  - "kk 装的集群怎么新增节点？"
