id: howto-kubernetes-only
kind: howto
stage: general
certainty: confirmed
title:
  en: Install Kubernetes without KubeSphere
  zh: 只安装 Kubernetes
explanation:
  en: "KubeKey 4's `kk create cluster` installs only Kubernetes, with a default local StorageClass. You can install KubeSphere later, with Helm."
  zh: "KubeKey 4 的 `kk create cluster` 只安装 Kubernetes，并带一个默认的本地 StorageClass。之后可以再用 Helm 安装 KubeSphere。"
steps:
- en: "With KubeKey 3, leave out `--with-kubesphere` and the file's ClusterConfiguration document. Add `--with-local-storage` for a default StorageClass."
  zh: "使用 KubeKey 3 时，不要加 `--with-kubesphere`，配置文件中也不要有 ClusterConfiguration。需要默认 StorageClass 就加 `--with-local-storage`。"
  skip_when: "kubekey >= 4"
cues:
- {words: "without kubesphere|kubernetes only|k8s only|only kubernetes|only k8s|just kubernetes|不装 kubesphere|不安装 kubesphere + $install|$kubekey + !$upgrade", weight: 0.82}
- {words: "只装|只安装|仅安装|只部署|单独安装 + $kubernetes", weight: 0.78}
- {words: "不需要 kubesphere|不要 kubesphere|不带 kubesphere|不想装 kubesphere|不用 kubesphere|不部署 kubesphere|don't need kubesphere|don't want kubesphere + $kubekey|$kubernetes + !$went-wrong + !$upgrade + !$image", weight: 0.84}
- {words: "干净的 k8s|纯净的 k8s|原生 k8s|纯 k8s|plain kubernetes|vanilla kubernetes + $kubekey + $asking + !$went-wrong", weight: 0.8}
- {words: "不加 with-kubesphere|去掉 with-kubesphere|不带 with-kubesphere|omit with-kubesphere|without with-kubesphere + !$went-wrong", weight: 0.82}
not_about: "$other-software"
phrasings:
  en:
  - "install only kubernetes"
  - "use kk without kubesphere"
  - "plain k8s cluster with kubekey"
  - "skip kubesphere"
  - "kubernetes first and kubesphere later"
  - "I just want a vanilla cluster with no dashboard"
  - "skip the KubeSphere part"
  - "can KubeKey be used on its own"
  - "bare k8s now and the console later"
  - "stop kk from deploying ks-installer"
  - "is KubeSphere mandatory with kk"
  - "use kk as a kubeadm replacement"
  - "create a cluster with nothing on top"
  - "use KubeKey as a general cluster installer"
  - "just kubeadm, etcd and the CNI, without the platform"
  zh:
  - "只安装 k8s"
  - "不装 kubesphere 可以吗"
  - "用 kk 搭纯 k8s 集群"
  - "单独部署 kubernetes"
  - "先装 k8s 以后再装 kubesphere"
  - "只要一个纯净的 k8s"
  - "不想要控制台，光装集群"
  - "kk 能单独用吗"
  - "先装 k8s 以后再装 ks 行不行"
  - "怎么跳过 ks-installer"
  - "用 kk 必须带 KubeSphere 吗"
  - "搭原生 Kubernetes"
  - "去掉 with-kubesphere 就可以吗"
  - "不带 KubeSphere 建集群"
  - "只想用 kk 装 k8s 集群，不需要 KubeSphere"
  - "kubekey 必须和 kubesphere 一起用吗"
  - "干净的 k8s"
  - "不装 KubeSphere"
  - "不加 with-kubesphere 是不是只会安装 k8s"
  - "只用 kubekey 部署 kubernetes"
commands:
- run: "./kk create cluster --with-kubernetes ${KUBERNETES_VERSION}"
  purpose: {en: "Install only Kubernetes, on this machine", zh: "只在本机安装 Kubernetes"}
  where: kk-host
  risk: changes
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/quick-start/all-in-one-on-linux.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/05-storage_class.yaml
examples:
  match:
  - "Can I use KubeKey to install Kubernetes without KubeSphere?"
  - "kk 可以只安装 k8s 吗？"
