id: add-nodes-failed
kind: triage
stage: nodes
certainty: confirmed
title:
  en: kk add nodes stopped
  zh: kk add nodes 中途失败
explanation:
  en: Adding a node repeats most of an install, on old nodes as well as new ones. The module named in the last error says where it stopped.
  zh: 添加节点会在新旧节点上重复大部分安装步骤。最后一条报错中的模块名说明了停在哪一步。
steps:
- en: Check that the file lists every existing node, with the cluster's own version and runtime.
  zh: 确认配置文件列出了所有现有节点，且版本和运行时与集群一致。
signatures:
- {text: "Pipeline[AddNodesPipeline] execute failed", weight: 0.4}
- {text: "(default/add-nodes-<id>) run failed", weight: 0.42}
cues:
- {words: "$add + node|节点|$worker + $fail|$stuck + !$multicluster", weight: 0.5}
- {words: "add nodes|add-nodes.sh|扩容|增加节点|添加节点 + $fail|故障|加不进 + !$multicluster + !$storage + !edge + !边缘", weight: 0.62}
phrasings:
  en:
  - "kk add nodes fails"
  - "cannot add a worker"
  - "scaling out broke"
  - "new node never appears"
  - "error adding a master"
  - "AddNodesPipeline execute failed"
  - "I appended a host to the config and the command errors"
  - "expanding the cluster stops on an old master"
  - "the new machine never shows in get nodes"
  - "going from one master to three fails"
  - "add_nodes playbook fails in kk 4"
  - "the scale command aborts"
  - "add-nodes.sh fails"
  - "a reinstalled master will not come back with kk add nodes"
  - "the cluster broke after adding more masters"
  - "etcd is down since scaling out the control plane"
  - "kk cannot join one more machine to a working cluster"
  zh:
  - "kk add nodes 失败"
  - "加不了 worker"
  - "扩容报错"
  - "新节点没有出现"
  - "添加 master 出错"
  - "AddNodesPipeline 执行失败"
  - "配置里加了一台机器，执行就报错"
  - "扩容时在老节点上失败"
  - "新机器加不进集群"
  - "单主扩三主没成功"
  - "kk add nodes 跑完看不到新节点"
  - "add-nodes.sh 报错"
  - "扩节点卡着不动"
  - "重装过的节点用 add nodes 加不回去"
  - "扩容 master 之后集群故障"
  - "新节点一直加不进去"
causes: [kk-step-failed]
see_also: [howto-add-node]
checks:
- {use: kubekey-log}
questions:
- ask: {en: 'Where did it stop?', zh: 停在哪一步？}
  skip_when: kubekey >= 4
  answers:
  - {en: Joining, zh: 加入集群, points_to: [kubeadm-join-failed], output: ['[JoinNodesModule]']}
  - {en: etcd, zh: etcd, points_to: [etcd-health-check-failed], output: [etcd health check failed, '[ETCDPreCheckModule]', '[InstallETCDBinaryModule]', '[ETCDConfigureModule]']}
  - {en: The runtime or pulling images, zh: 容器运行时或拉取镜像, points_to: [image-pull-failed, container-runtime-not-running], output: ['[PullModule]', '[InstallContainerModule]', '[InstallCriDockerdModule]']}
  - {en: Reading the cluster's status, zh: 获取集群状态, points_to: [apiserver-connection-refused, cluster-certs-expired], output: ['[KubernetesStatusModule]']}
  - {en: Downloading or preparing the system, zh: 下载或初始化系统, points_to: [binary-download-failed, os-setup-failed], output: ['[NodeBinariesModule]', '[ConfigureOSModule]']}
  - {en: Connecting over SSH, zh: SSH 连接, points_to: [ssh-connection-failed], output: ['[GreetingsModule]']}
- ask: {en: 'If this is KubeKey 4, where did it stop?', zh: 如果是 KubeKey 4，它停在哪一步？}
  skip_when: kubekey < 4
  answers:
  - {en: A `Join` task, zh: '`Join` 任务', points_to: [kubeadm-join-failed], output: ['task [Join |']}
  - {en: The installed version does not match, zh: 已安装的版本不一致, points_to: [kubekey4-installed-version-differs], output: [does not match the expected version]}
  - {en: 'At `--worker`, before 4.0.4', zh: '`--worker` 参数（4.0.4 之前）', points_to: [kubekey4-worker-flag-broken]}
  - {en: etcd, zh: etcd, points_to: [etcd-health-check-failed]}
  - {en: Downloading or preparing the system, zh: 下载文件或初始化系统, points_to: [binary-download-failed, os-setup-failed]}
  - {en: Connecting over SSH, zh: 通过 SSH 连接节点, points_to: [ssh-connection-failed]}
- ask: {en: 'If the worker joined but does not work, what of its HAProxy pod?', zh: 如果工作节点已加入但不能用，它的 HAProxy Pod 是什么情况？}
  skip_when: kubekey >= 4
  answers:
  - {en: Only the older workers have one, zh: 只有原有工作节点有, points_to: [added-worker-lacks-haproxy]}
  - {en: 'It exits, unable to read its file', zh: 读不了配置文件而退出, points_to: [haproxy-config-unreadable]}
commands:
- run: kubectl get nodes -o wide
  purpose: {en: "Compare the cluster with your file", zh: "对比集群与配置文件"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: the same names, version and runtime.", zh: "正常：名称、版本和运行时一致。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/pipelines/add_nodes.go
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/installing-on-linux/cluster-operation/add-new-nodes.md
examples:
  match:
  - "error: Pipeline[AddNodesPipeline] execute failed"
  - "用 kk 扩容 worker 报错了"
