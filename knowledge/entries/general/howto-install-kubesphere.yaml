id: howto-install-kubesphere
kind: howto
stage: general
certainty: confirmed
title:
  en: Install KubeSphere on a fresh Linux machine
  zh: 在全新的 Linux 机器上安装 KubeSphere
explanation:
  en: Create Kubernetes with KubeKey 4, then install the ks-core Helm chart. The commands below, from KubeKey's guide, do both on one machine. The chart asks for a licence key.
  zh: 先用 KubeKey 4 创建 Kubernetes，再安装 ks-core Helm chart。下面的命令来自 KubeKey 文档，可在一台机器上完成这两步。该 chart 需要申请许可证。
steps:
- en: "For ready files, describe your machines to `ksdiag plan`, or ask me: \"How do I install on three masters and two workers?\""
  zh: "如需现成的配置文件，可用 `ksdiag plan` 描述你的机器，或直接问我：“三主两从怎么安装？”"
- en: "In mainland China, first run `export KKZONE=cn`, and add `--set zone=cn` when you create the cluster."
  zh: "在中国大陆，先执行 `export KKZONE=cn`，创建集群时加上 `--set zone=cn`。"
- en: "KubeSphere 3.4.1 is installed by KubeKey 3.1, with `--with-kubesphere v3.4.1`, in 10 to 20 minutes. Its images may no longer be public."
  zh: "KubeSphere 3.4.1 由 KubeKey 3.1 通过 `--with-kubesphere v3.4.1` 安装，耗时 10 到 20 分钟，其镜像可能已不再公开。"
cues:
- {words: "$install + fresh|blank|bare|全新|裸机 + machines|machine|servers|server|vms|机器|服务器 + how|怎么|如何 + !$went-wrong + !$stuck + !$add + !$offline", weight: 0.76}
- {words: "masters|control planes + workers + how + !$went-wrong + !$stuck + !$add + !$requirements + !$upgrade", weight: 0.76}
- {words: "$install + all-in-one|single node|one machine|quick start|单机|单节点|一台 + !$went-wrong + !$stuck + !$add + !$requirements", weight: 0.72}
- {words: "$install + how long|多久|多长时间 + !$stuck + !$certificate", weight: 0.72}
- {words: "新手|小白|刚接触|从零|new to|beginner + $install + 步骤|教程|流程|steps|guide|tutorial + !$went-wrong + !$offline + !4.x|4.1|v4", weight: 0.76}
not_about: "$other-software|kubectl on|install kubectl|安装 kubectl|how long|多久|多长时间"
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "quick start on one server"
  - "all-in-one installation steps"
  - "how long does the install take"
  - "getting started with kubekey"
  - "install on three fresh VMs"
  - "I am new, where do I begin"
  - "simplest way to try it on a VM"
  - "step by step guide for three bare servers"
  - "which command creates a cluster with KubeSphere"
  - "do I need Docker beforehand"
  - "multi-node setup tutorial"
  - "what should I prepare before running kk"
  - "how many minutes is normal"
  - "from blank servers to a working KubeSphere"
  - "I am a beginner, which commands set it up"
  zh:
  - "单机怎么安装"
  - "all-in-one 安装步骤"
  - "安装一般要多久"
  - "新手怎么开始"
  - "三台新机器怎么部署"
  - "新手想体验一下从哪开始"
  - "一台虚拟机怎么最快装起来"
  - "有没有多节点部署教程"
  - "一键安装的命令是什么"
  - "要不要先装 docker"
  - "安装前要准备什么"
  - "三台裸机怎么搭"
  - "正常要装几分钟"
  - "一主两从从零部署的流程"
  - "新手要先自己装 docker 和 k8s 吗"
  - "刚接触，求一份从零开始的安装步骤"
  - "小白求部署教程"
  - "最简单的安装方式"
  - "装一个体验下"
  - "快速安装"
  - "多节点安装步骤"
  - "单机版安装教程"
  - "装单机版学习用要多久"
see_also: [howto-requirements, howto-install-4]
commands:
- run: curl -sfL https://get-kk.kubesphere.io | VERSION=v4.0.6 SKIP_WEB_INSTALLER=true SKIP_PACKAGE=true sh -
  purpose: {en: "Download kk", zh: "下载 kk"}
  where: kk-host
  risk: changes
  skip_when: kubesphere < 4
- run: "./kk create cluster --with-kubernetes v1.34.3"
  purpose: {en: "Install Kubernetes on this machine, as root", zh: "以 root 身份在本机安装 Kubernetes"}
  where: kk-host
  risk: changes
  skip_when: kubesphere < 4
- run: helm upgrade --install -n kubesphere-system --create-namespace ks-core oci://hub.kubesphere.com.cn/kse/ks-core --version 1.2.4 --set global.imageRegistry=hub.kubesphere.com.cn,extension.imageRegistry=hub.kubesphere.com.cn --wait
  purpose: {en: "Install KubeSphere", zh: "安装 KubeSphere"}
  where: kk-host
  risk: changes
  skip_when: kubesphere < 4
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/quick-start/all-in-one-on-linux.md
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
examples:
  match:
  - "How do I install KubeSphere on a single node?"
  - "KubeSphere 安装一般要多久？"
