id: howto-install-4
kind: howto
stage: ks4
certainty: confirmed
title:
  en: Install KubeSphere 4.x
  zh: 安装 KubeSphere 4.x
explanation:
  en: "4.x has no ks-installer, and `--with-kubesphere` does not install it. Create Kubernetes first, then install the ks-core Helm chart. The command is from KubeKey 4's guide, and that chart asks for a licence key."
  zh: "4.x 没有 ks-installer，`--with-kubesphere` 也装不了它。先创建 Kubernetes，再安装 ks-core Helm chart。下面的命令来自 KubeKey 4 的指南，该 chart 需要许可证。"
steps:
- en: "For ready files, describe your machines to me or to `ksdiag plan`."
  zh: "如需现成的文件，请向我或 `ksdiag plan` 描述你的机器。"
- en: "For 4.1.3, the chart is https://charts.kubesphere.io/main/ks-core-1.1.4.tgz, without `--version` and `--set`. Its downloads changed in August 2025, and may fail."
  zh: "4.1.3 的 chart 是 https://charts.kubesphere.io/main/ks-core-1.1.4.tgz ，不带 `--version` 和 `--set`。它的下载方式在 2025 年 8 月有变，可能失败。"
- en: "3.x is installed another way: with `--with-kubesphere` in KubeKey 3, or by applying the two ks-installer manifests."
  zh: "3.x 的安装方式不同：使用 KubeKey 3 的 `--with-kubesphere`，或应用 ks-installer 的两个清单文件。"
  skip_when: "kubesphere >= 4"
cues:
- {words: "$install + 4.x|v4|4.1|4.2|4.1.2|4.1.3|v4.1.2|v4.1.3|ks-core + $kubesphere|ks-core + !$went-wrong + !$upgrade + !$extension + !$offline", weight: 0.76}
- {words: "$install + $kubesphere + helm + !$went-wrong", weight: 0.72}
- {words: "with-kubesphere|$installer + 4.x|4.1|v4.1|4.1.1|4.1.2|v4.1.2|4.1.3|v4.1.3|kubesphere 4 + !$went-wrong + !$upgrade", weight: 0.78}
- {words: "4.x + 怎么安装|如何安装|怎么装|怎么部署|如何部署 + $kubekey|$kubesphere + !$went-wrong + !$extension + !$offline + !kk 4|kubekey 4 + !$devops|$monitoring|$logging", weight: 0.78}
not_about: "$other-software"
conditions:
- {when: "kubesphere < 3.4", effect: lower}
phrasings:
  en:
  - "how to install kubesphere 4"
  - "install with helm"
  - "can kk install 4.1"
  - "where is ks-installer for v4"
  - "deploy ks-core"
  - "what replaced ks-installer in the new release"
  - "the helm command for KubeSphere Core"
  - "how do I deploy LuBan"
  - "set up the community edition"
  - "where is cluster-configuration.yaml for v4"
  - "install the latest KubeSphere after kk"
  - "which chart and values do I use"
  - "set global.imageRegistry for ks-core"
  - "is there a ks-installer for version 4"
  - "can with-kubesphere take a 4.x version"
  - "can KubeKey install 4.1 directly"
  - "steps to deploy version 4 from scratch on new servers"
  - "can KubeKey or ks-installer deploy the 4 series"
  - "install KubeSphere 4"
  zh:
  - "怎么安装 kubesphere 4"
  - "用 helm 安装"
  - "kk 能直接装 4.1 吗"
  - "v4 的 ks-installer 在哪"
  - "部署 ks-core"
  - "最新版 KubeSphere 怎么装"
  - "v4 还有 ks-installer 吗"
  - "ks-core 的 helm 命令是什么"
  - "社区版部署步骤"
  - "鲁班架构如何部署"
  - "kk 建好集群后怎么装 4.x"
  - "v4 的 chart 地址在哪"
  - "装 ks-core 时怎么指定镜像仓库"
  - "4.x 还有 ks-installer 吗"
  - "with-kubesphere 能写 4.x 的版本吗"
  - "kk 可以直接装 4.1 吗"
  - "4.1 的安装文档和 chart 版本"
  - "装 KubeSphere 4 要先装 k8s 吗"
  - "with-kubesphere 最高只能写 3.4.1，想装 4.1"
  - "KubeSphere 4.1 能不能直接用 kubekey 装"
  - "KubeSphere 4.1 部署方法"
  - "4.x 安装步骤"
  - "3.x 的两个 yaml 在 4.x 里没有了"
  - "4.x 版本在 Linux 上怎么安装，kk 能一键装吗"
  - "4.1 怎么安装"
see_also: [howto-install-extension, kubesphere-images-withdrawn]
commands:
- run: "helm upgrade --install -n kubesphere-system --create-namespace ks-core oci://hub.kubesphere.com.cn/kse/ks-core --version 1.2.4 --set global.imageRegistry=hub.kubesphere.com.cn,extension.imageRegistry=hub.kubesphere.com.cn --wait"
  purpose: {en: "Install KubeSphere 4", zh: "安装 KubeSphere 4"}
  where: control-plane
  risk: changes
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v4.1/02-quickstart/01-install-kubesphere.adoc
- https://github.com/kubesphere/website/blob/master/content/en/docs/v4.1/03-installation-and-upgrade/03-upgrade-kubesphere/02-upgrade-kubesphere-from-v4.1.x.adoc
- https://github.com/kubesphere/kubekey/blob/v4.0.5/docs/en/installation/online.md
examples:
  match:
  - "How do I install KubeSphere 4.x?"
  - "KubeSphere 4.1 怎么安装？"
