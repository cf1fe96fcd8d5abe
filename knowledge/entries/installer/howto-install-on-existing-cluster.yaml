id: howto-install-on-existing-cluster
kind: howto
stage: installer
certainty: confirmed
title:
  en: Install on an existing Kubernetes cluster
  zh: 在已有 Kubernetes 集群上安装
explanation:
  en: "You do not need KubeKey: KubeSphere 4 is one Helm chart, ks-core. The command is from KubeKey 4's guide, and that chart asks for a licence key. For ready values, describe your cluster to me or to `ksdiag plan`."
  zh: "不需要 KubeKey：KubeSphere 4 就是一个 Helm chart，即 ks-core。下面的命令来自 KubeKey 4 的指南，该 chart 需要许可证。如需现成的 values，请向我或 `ksdiag plan` 描述你的集群。"
steps:
- en: "3.x needs a supported Kubernetes version, a default StorageClass and over 2 GB of available memory; then apply its two manifests. Its images may no longer be public."
  zh: "3.x 需要受支持的 Kubernetes 版本、默认 StorageClass 和 2 GB 以上的可用内存，然后应用两个清单文件。它的镜像可能已不再公开。"
  skip_when: "kubesphere >= 4"
cues:
- {words: "$install + $kubesphere + existing|already have|已有|现有|已经有 + !$upgrade + !$went-wrong + !etcd + !$monitoring + !$logging", weight: 0.76}
- {words: "$install + $kubesphere + eks|aks|gke|k3s|minikube|rke|ack|tke + !$went-wrong", weight: 0.7}
- {words: "自己搭|自建|my own|own cluster + $kubernetes + $kubesphere + 只用|只装|只安装|only|just + !$went-wrong", weight: 0.7}
- {words: "$kubesphere + cce|ack|tke|eks|aks|gke|rancher|kubeadm|sealos + $install|on top|加个 + how|can|怎么|如何|能|可以 + !$went-wrong", weight: 0.74}
- {words: "已有|现有|已经有|现成|托管|existing|managed + $kubernetes|cluster|集群|eks|aks|gke + 装 kubesphere|部署 kubesphere|install kubesphere|kubesphere can be added + $asking|whether + !$went-wrong + !etcd|prometheus|es|redis|harbor + !$support", weight: 0.8}
- {words: "kubeadm|二进制|ack|tke|cce|eks|阿里云的 k8s|已经有|已有 + $kubernetes + $kubesphere + 上面|上去|on top + $asking + !$went-wrong + !$upgrade + !etcd|prometheus|es|redis|harbor", weight: 0.8}
- {words: "self-deployed|deployed myself|from binaries|二进制部署|二进制安装|二进制搭建 + $kubernetes + $support + !$went-wrong + !etcd", weight: 0.8}
not_about: "$other-software"
phrasings:
  en:
  - "can I keep my own Kubernetes and add only KubeSphere"
  - "install on my existing cluster"
  - "put kubesphere on EKS"
  - "I already have kubernetes"
  - "install without kubekey"
  - "add kubesphere to a kubeadm cluster"
  - "my cluster was built with kubeadm, how do I add KubeSphere"
  - "which two yaml files do I apply"
  - "prerequisites for a managed Kubernetes"
  - "can I add only the console to a running cluster"
  - "will it disturb my current workloads"
  - "deploy on top of Rancher or k3s"
  - "minimal install on Kubernetes"
  - "use ks-installer without kk"
  - "add KubeSphere on top of a cluster built with kubeadm"
  - "will it go onto a Rancher or sealos cluster"
  - "deploy to a managed Kubernetes from a cloud provider"
  - "I only want the dashboard for the cluster I already run"
  - "install on EKS, AKS or GKE"
  - "use it without KubeKey"
  - "I have a managed cluster and only a kubeconfig, do I need kk"
  - "which yaml files deploy KubeSphere into a running RKE2 or EKS cluster"
  - "add the console to a cluster that I already run"
  - "is a cluster I deployed myself from binaries supported"
  - "deploy only kubesphere in my existing kubernetes"
  - "put kubesphere on the cluster I already have"
  zh:
  - "k8s 自己搭建，只装 kubesphere 可以吗"
  - "在已有 k8s 上安装"
  - "现有集群怎么装 kubesphere"
  - "云厂商托管集群能装吗"
  - "不用 kk 怎么装"
  - "kubeadm 集群上部署"
  - "kubeadm 搭好的集群怎么加 KubeSphere"
  - "现成的 k8s 上要 apply 哪些文件"
  - "会不会影响已经在跑的业务"
  - "不用 kk 怎么部署"
  - "k3s 上怎么装"
  - "在 Kubernetes 上最小化安装的步骤"
  - "二进制部署的集群可以装吗"
  - "在 kubeadm 搭好的集群上加装 KubeSphere"
  - "二进制或 sealos 部署的 k8s 能装吗"
  - "云厂商托管的 k8s 上怎么部署"
  - "已有集群只想要管理界面"
  - "阿里云 ACK、腾讯云 TKE、华为云 CCE 可以装吗"
  - "不用 KubeKey 直接装到现成的集群"
  - "能不能直接在跑着业务的 k8s 上装 KubeSphere"
  - "托管集群看不到 master 节点能不能部署"
  - "在现有 k8s 上面加个 KubeSphere 面板"
  - "已经有阿里云的 K8s 集群，KubeSphere 直接装上去"
  - "已有 k8s 集群部署 KubeSphere 的前置条件"
  - "除了存储类还需要什么"
  - "已经有 k8s 集群了，怎么集成 kubesphere"
see_also: [howto-version-support, howto-install-4]
commands:
- run: kubectl version; kubectl get storageclass
  purpose: {en: "Check the prerequisites", zh: "检查前提条件"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: one class is marked (default).", zh: "正常：有一个存储类标记为 (default)。"}
- run: "helm upgrade --install -n kubesphere-system --create-namespace ks-core oci://hub.kubesphere.com.cn/kse/ks-core --version 1.2.4 --set global.imageRegistry=hub.kubesphere.com.cn,extension.imageRegistry=hub.kubesphere.com.cn --wait"
  purpose: {en: "Install KubeSphere 4", zh: "安装 KubeSphere 4"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere < 4"
- run: "for f in kubesphere-installer cluster-configuration; do kubectl apply -f https://github.com/kubesphere/ks-installer/releases/download/${KUBESPHERE_VERSION}/$f.yaml; done"
  purpose: {en: "Only for 3.x, instead of Helm", zh: "仅用于 3.x，代替 Helm"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/README.md
- https://github.com/kubesphere/kubekey/blob/v4.0.5/docs/en/installation/online.md
examples:
  match:
  - "How do I install KubeSphere on an existing cluster?"
  - "已有的 k8s 集群怎么装 KubeSphere？"
