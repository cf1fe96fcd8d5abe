id: howto-join-member-cluster
kind: howto
stage: multicluster
certainty: confirmed
title:
  en: Add a member cluster
  zh: 添加成员集群
explanation:
  en: "Use a direct connection if the host can reach the member's API server, and an agent connection if not. On 4.x the host installs KubeSphere on the member; on 3.x, both clusters need it first."
  zh: "主集群能访问成员集群的 API Server 就用直接连接，否则用代理连接。4.x 由主集群在成员集群上安装 KubeSphere；3.x 则两个集群都要先装好。"
steps:
- en: "On 4.x, only add the cluster in the host's console, with the member's kubeconfig: the host installs ks-core there and sets its role and secret. An agent connection needs the tower extension."
  zh: "在 4.x 中，只需在主集群控制台用成员集群的 kubeconfig 添加集群：主集群会在其上安装 ks-core，并设置角色和密钥。代理连接需要安装 tower 扩展组件。"
  skip_when: kubesphere < 4
- en: "On 3.x, set `multicluster.clusterRole: host` on one cluster."
  zh: "3.x 中，先在一个集群上设置 `multicluster.clusterRole: host`。"
  skip_when: kubesphere >= 4
- en: "On the other, set `clusterRole: member` and the host's `authentication.jwtSecret`."
  zh: "在另一个集群上设置 `clusterRole: member`，并把 `authentication.jwtSecret` 设为主集群的值。"
  skip_when: kubesphere >= 4
- en: In the host's console, choose Cluster Management, then Add Cluster.
  zh: 在主集群控制台的“集群管理”中点击“添加集群”。
  skip_when: kubesphere >= 4
cues:
- {words: "$multicluster + $add|$enable|import|configure|set up|导入|配置 + !$went-wrong + !$not-ready + !$stuck", weight: 0.8}
- {words: "another cluster|second cluster|multiple clusters|多个集群|另一个集群 + manage|$add|管理", weight: 0.7}
- {words: "统一管理|统一纳管|一个控制台|one console|single console + 各有|两套|多套|几套|多个|两个|several|two|multiple + !$went-wrong", weight: 0.8}
- {words: "纳管|加入 host|加到 host + $asking + !$went-wrong + !取消|解除|解绑|移除 + !$not-ready + !$node", weight: 0.8}
- {words: "集群 + 一起管|一起管理|加到 + $kubesphere + 也要装|下面 + !$went-wrong + !$node", weight: 0.76}
phrasings:
  en:
  - "add a member cluster"
  - "enable multi-cluster"
  - "manage several clusters"
  - "import another cluster"
  - "direct or agent connection"
  - "manage two clusters from one console"
  - "what do I set clusterRole to"
  - "direct versus agent connection"
  - "where do I get the jwtSecret"
  - "bring an EKS cluster under my host"
  - "make this cluster the host"
  - "does the other cluster need KubeSphere"
  - "set up federation"
  - "manage a second Kubernetes from the same console"
  - "direct or agent connection, which should I choose"
  - "set clusterRole to host or member"
  - "attach a cloud cluster to my existing KubeSphere"
  zh:
  - "怎么添加成员集群"
  - "如何开启多集群"
  - "纳管其他集群"
  - "导入已有集群"
  - "直连和代理连接怎么选"
  - "一个控制台怎么管多套集群"
  - "clusterRole 怎么填"
  - "jwtSecret 从哪拿"
  - "怎么纳管别的 k8s"
  - "如何设置成主集群"
  - "被管理的集群也要装 ks 吗"
  - "集群联邦怎么配"
  - "把另一套 k8s 接入统一管理"
  - "直接连接和代理连接怎么选"
  - "clusterRole 的 host 和 member 怎么设置"
  - "两套 KubeSphere 能不能在一个控制台统一管理"
  - "纳管集群"
  - "添加 member 集群"
  - "member 在内网没有公网 IP，用代理连接纳管"
  - "host 集群和 member 集群配置"
  - "把测试集群加到生产的 KubeSphere 下一起管"
commands:
- run: kubectl edit -n kubesphere-system clusterconfiguration ks-installer
  purpose: {en: "Set the role on each cluster (KubeSphere 3.x)", zh: "在各集群上设置角色（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
see_also: [howto-remove-member-cluster]
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/multicluster-management/enable-multicluster/agent-connection.md
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/pkg/controller/cluster/helper.go
- https://pkg.go.dev/github.com/kubesphere-extensions/tower
examples:
  match:
  - "How do I add a member cluster to KubeSphere?"
  - "KubeSphere 怎么开启多集群？"
