id: howto-arm-support
kind: howto
stage: general
certainty: confirmed
title:
  en: Running on ARM
  zh: ARM 架构支持情况
explanation:
  en: "KubeKey installs Kubernetes on arm64. The 4.1 install guide covers arm64 nodes, but says that KubeKey's Harbor does not run on them. KubeSphere 3.x is not fully supported there, so you may have to replace or build some images."
  zh: "KubeKey 可以在 arm64 上安装 Kubernetes。4.1 的安装指南涵盖 arm64 节点，但说明 KubeKey 的 Harbor 不能在其上运行。KubeSphere 3.x 在 arm64 上支持不完整，可能需要替换或自行构建部分镜像。"
steps:
- en: "KubeKey 4 detects the architecture itself, but downloads only what `download.arch` lists: add `arm64` there."
  zh: "KubeKey 4 会自动识别架构，但只下载 `download.arch` 中列出的架构，请在其中加上 `arm64`。"
  skip_when: kubekey < 4
- en: "With KubeKey 3, add `arch: arm64` to each host's line."
  zh: "使用 KubeKey 3 时，在每个主机行加上 `arch: arm64`。"
  skip_when: "kubekey >= 4"
cues:
- {words: "$arm + $support", weight: 0.82}
- {words: "$arm + $install|deployed|run on|architecture|架构 + !$went-wrong + !$crash + !$download", weight: 0.72}
- {words: "$arm + compile|build from source|from source|编译 + !$went-wrong", weight: 0.78}
not_about: "$other-software"
phrasings:
  en:
  - "does kubesphere support arm64"
  - "install on raspberry pi"
  - "are there arm images"
  - "mix x86 and arm nodes"
  - "run on aarch64 servers"
  - "will it run on Graviton or Ampere"
  - "can I try it on an M1 Mac VM"
  - "mix x86 and aarch64 nodes in one cluster"
  - "is there an ARM build of kk"
  - "are the images multi-arch"
  - "any guide for Kunpeng servers"
  - "does it work on Jetson boards"
  - "plans for other CPU architectures"
  - "are there arm64 builds of the components"
  - "can it run on a Rockchip or Jetson board"
  zh:
  - "支持 arm 吗"
  - "鲲鹏服务器能装吗"
  - "有没有 arm64 镜像"
  - "x86 和 arm 混合部署"
  - "飞腾 CPU 可以用吗"
  - "鲲鹏 920 上能部署吗"
  - "有没有 arm 版的镜像"
  - "飞腾 CPU 适配了吗"
  - "x86 和 arm 能混合组集群吗"
  - "信创国产化服务器能不能用"
  - "苹果 M1 虚拟机可以装吗"
  - "aarch64 的安装文档在哪"
  - "树莓派跑得起来吗"
  - "RK3588 等开发板能跑吗"
  - "泰山、鲲鹏服务器有对应架构的镜像吗"
  - "什么时候提供 arm 版本"
  - "鲲鹏机器"
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://github.com/kubesphere/website/blob/master/content/en/docs/v4.1/03-installation-and-upgrade/02-install-kubesphere/02-install-kubernetes-and-kubesphere.adoc
- https://github.com/kubesphere/kubesphere/issues/6061
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/10-download.yaml
examples:
  match:
  - "Does KubeSphere support arm64?"
  - "KubeSphere 支持鲲鹏服务器吗？"
