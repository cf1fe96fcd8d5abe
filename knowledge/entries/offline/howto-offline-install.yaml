id: howto-offline-install
kind: howto
stage: offline
certainty: confirmed
title:
  en: Install without internet access
  zh: 离线安装
explanation:
  en: Export an artifact with the binaries, images and OS packages on a connected machine. Carry kk and the artifact in, and install from a private registry. KubeKey 4 describes the artifact under `download` in config.yaml, and KubeKey 2 and 3 in a manifest.
  zh: 在联网机器上导出包含二进制文件、镜像和系统软件包的制品包，把 kk 和制品包带入内网，再从私有仓库安装。KubeKey 4 在 config.yaml 的 `download` 下描述制品包，KubeKey 2、3 使用 manifest。
steps:
- en: With KubeKey 4, build the package with `./package.sh config.yaml`, which the download script writes.
  zh: KubeKey 4 用下载脚本生成的 `./package.sh config.yaml` 构建离线包。
  skip_when: kubekey < 4
- en: Offline, set `image_registry.auth.registry`, push the images, then create the cluster.
  zh: 在内网设置 `image_registry.auth.registry`，推送镜像，然后创建集群。
  skip_when: kubekey < 4
- en: With no cluster to read, KubeKey 3.1 writes a manifest with `kk create manifest --with-kubernetes VERSION`; add `--with-registry` and `--arch` as needed.
  zh: 没有现成集群时，KubeKey 3.1 可用 `kk create manifest --with-kubernetes 版本` 生成清单，按需加上 `--with-registry` 和 `--arch`。
  skip_when: kubekey >= 4
- en: Set `registry.privateRegistry`. If you have no registry, give a host the `registry` role and run `kk init registry`.
  zh: 设置 `registry.privateRegistry`。没有仓库时，给一台主机指定 `registry` 角色并执行 `kk init registry`。
  skip_when: kubekey >= 4
- en: With Harbor, create the projects before the images are pushed.
  zh: 使用 Harbor 时，推送镜像前先创建好项目。
- en: For KubeSphere 4.1, carry the ks-core chart in too, and install it with both `global.imageRegistry` and `extension.imageRegistry` set to your registry.
  zh: 安装 KubeSphere 4.1 时还要带上 ks-core chart，并把 `global.imageRegistry` 和 `extension.imageRegistry` 都设为你的仓库。
  skip_when: kubesphere < 4
cues:
- {words: "$artifact + build|make|create|export|where|制作|导出|哪里|有没有 + !$went-wrong + !iso", weight: 0.72}
- {words: "images-list|image list|list of images|镜像清单|镜像列表 + where|哪 + !$went-wrong", weight: 0.65}
- {words: "$offline + $install + !$storage|nfs|nfs-client|addons|$extension|harbor|$worker + how|steps|guide|procedure|docs|possible|can i|support|prepare|怎么|如何|步骤|文档|教程|支持|准备|可以|能否|能不能 + !怎么还|为什么还|为啥还 + !$went-wrong + !iso + !$upgrade", weight: 0.8}
- {words: "$offline|$artifact|manifest + $image + too many|smaller|trim|minimal|太多|精简|哪些 + !$went-wrong", weight: 0.76}
- {words: "no internet|without internet|不能联网|没有外网 + how|procedure|steps|怎么|如何 + !$went-wrong", weight: 0.74}
- {words: "$offline + guide|tutorial|documentation|教程|文档 + !$went-wrong + !iso + !$upgrade", weight: 0.76}
- {words: "不能上网|不能联网|无法联网|上不了网|不通外网|没有外网|无外网 + $install + 准备|步骤|教程|方案 + !失败|报错", weight: 0.8}
- {words: "manifest|$artifact + 必须|太大|精简|裁剪|减少|too big + $asking + !$went-wrong", weight: 0.82}
- {words: "$offline + $install + 流程|方案|怎样 + $asking + !$went-wrong + !$upgrade + !iso", weight: 0.8}
not_about: "$other-software"
phrasings:
  en:
  - "how to install offline"
  - "air-gapped installation guide"
  - "where is the offline package"
  - "build an artifact"
  - "install with no internet"
  - "our servers are cut off from the internet"
  - "is there a full bundle to download"
  - "where is the list of images to mirror"
  - "how do manifest and artifact work"
  - "deploy in an isolated data centre"
  - "prepare everything on a laptop and carry it in"
  - "disconnected setup for KubeSphere 4"
  - "what to copy to a closed network"
  - "our servers have no internet, what are the steps"
  - "which images do I really need for an air-gapped install"
  - "the offline image list is huge, can I trim it"
  - "where is offline-installation-tool.sh"
  - "is there a ready-made bundle to carry in on USB"
  - "pre-download everything on one machine and install on others"
  - "set up in an isolated network with no outbound access"
  - "the complete list of images and files to import"
  - "offline bundle"
  - "offline-installation-tool.sh and images-list.txt"
  zh:
  - "怎么离线安装"
  - "内网环境如何部署"
  - "离线包在哪下载"
  - "如何制作离线制品"
  - "没有外网能装吗"
  - "服务器上不了网怎么部署"
  - "有现成的完整安装包吗"
  - "需要的镜像清单在哪"
  - "manifest 和制品怎么用"
  - "纯内网有没有教程"
  - "先在有网的机器准备再拷进去"
  - "v4 怎么离线装"
  - "隔离环境部署步骤"
  - "内网部署需要准备哪些东西"
  - "离线安装最少需要哪些镜像"
  - "manifest 里的镜像可以精简吗"
  - "可以不联网安装吗"
  - "局域网环境的安装步骤"
  - "offline 压缩包去哪下"
  - "客户现场不能上网，部署要提前准备什么"
  - "希望提供离线安装包"
  - "离线部署文档"
  - "离线部署方案"
  - "制作离线包"
  - "制品包太大，manifest 里哪些镜像是必须的"
  - "纯离线环境的部署流程"
  - "kk artifact images 把镜像导出成 tar 包"
  - "有没有下载好的完整安装包"
  - "访问不了外网怎么安装"
  - "服务器访问不了外网，怎么安装"
see_also: [howto-build-os-iso, howto-private-registry, howto-deploy-registry]
commands:
- run: ./kk artifact export -m manifest-sample.yaml -o kubekey-artifact.tar.gz
  purpose: {en: Build the artifact while online (KubeKey 2 or 3), zh: 在联网机器上导出制品（KubeKey 2 或 3）}
  where: client
  risk: changes
  skip_when: kubekey >= 4
- run: ./kk create cluster -f ${CONFIG} -a kubekey-artifact.tar.gz --with-packages
  purpose: {en: Push the images and install (KubeKey 2 or 3), zh: 推送镜像并安装（KubeKey 2 或 3）}
  where: kk-host
  risk: changes
  skip_when: kubekey >= 4
- run: ./kk artifact images --push -c config.yaml -a ${ARTIFACT} && ./kk create cluster -i inventory.yaml -c config.yaml -a ${ARTIFACT}
  purpose: {en: Push the images and install (KubeKey 4), zh: 推送镜像并安装（KubeKey 4）}
  where: kk-host
  risk: changes
  step: 2
  skip_when: kubekey < 4
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/manifest_and_artifact.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/offline.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/cmd/create/manifest.go
- https://github.com/kubesphere/website/blob/6aae2e93d39da6360eb90725786fdce1c0ecb2b2/content/en/docs/v4.1/03-installation-and-upgrade/02-install-kubesphere/04-offline-installation.adoc
examples:
  match:
  - "How do I install KubeSphere in an air-gapped network?"
  - "内网环境怎么部署 KubeSphere？"
