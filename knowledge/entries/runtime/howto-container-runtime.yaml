id: howto-container-runtime
kind: howto
stage: runtime
certainty: confirmed
title:
  en: Choose or change the container runtime
  zh: 选择或更换容器运行时
explanation:
  en: 'Choose before installing: `cri.container_manager` in KubeKey 4, `kubernetes.containerManager` in KubeKey 3, each `containerd` or `docker`. Docker also works with Kubernetes 1.24 and later, through cri-dockerd, which KubeKey 3.1 and 4 add.'
  zh: 在安装前选择：KubeKey 4 是 `cri.container_manager`，KubeKey 3 是 `kubernetes.containerManager`，取值为 `containerd` 或 `docker`。Kubernetes 1.24 及以上也能通过 cri-dockerd 使用 Docker，KubeKey 3.1 和 4 会自动安装它。
steps:
- en: KubeKey 4 defaults to containerd, and has no migration command.
  zh: KubeKey 4 默认使用 containerd，没有迁移命令。
  skip_when: kubekey < 4
- en: KubeKey 3's `kk alpha cri migrate` converts a running cluster, draining each node and deleting the old runtime's images and volumes. CRI-O and iSula are experimental.
  zh: KubeKey 3 的 `kk alpha cri migrate` 可以转换运行中的集群，它会排空每个节点并删除旧运行时的镜像和数据卷。CRI-O 和 iSula 为实验性支持。
  skip_when: kubekey >= 4
- en: '`kubernetes.kata.enabled: true` adds Kata Containers on containerd.'
  zh: '使用 containerd 时，`kubernetes.kata.enabled: true` 可加装 Kata Containers。'
  skip_when: kubekey >= 4
- en: With no configuration file, pass `--container-manager containerd`.
  zh: 不使用配置文件时，可加 `--container-manager containerd`。
  skip_when: kubekey >= 4
cues:
- {words: "containerd|cri-o|$runtime + instead|choose|switch|migrate|specify|$support|选择|指定|切换|换成|迁移|代替 + !$went-wrong + !$registry + !directory + !目录", weight: 0.78}
- {words: "containerd + docker + use|用 + !$went-wrong", weight: 0.6}
- {words: "use containerd|using containerd|用 containerd|to containerd|到 containerd + !$went-wrong + !$proxy + !$registry + !directory + !目录", weight: 0.8}
- {words: "isula|isulad|cri-o|crio|containermanager + $support|可选|推荐|怎么配|which values + !$went-wrong", weight: 0.85}
- {words: "docker|containerd|kata + $runtime + 作为|做|当|as the|as a + $asking + !$went-wrong + !directory|目录", weight: 0.8}
- {words: "docker|containerd + 先装|提前装|提前安装|预先安装|自动装|自动安装|beforehand|preinstall + $asking + !$went-wrong + !驱动|nvidia", weight: 0.8}
phrasings:
  en:
  - "use containerd instead of docker"
  - "choose the container runtime"
  - "migrate from docker to containerd"
  - "is cri-o supported"
  - "keep docker on 1.24"
  - "what values does containerManager take"
  - "can I keep Docker on a recent Kubernetes"
  - "will kk reuse the Docker I installed"
  - "run without Docker at all"
  - "is CRI-O or iSula usable"
  - "how does kk cri migrate work"
  - "pin the Docker version that kk installs"
  - "which runtime is the default"
  - "how do I use containerd"
  - "do I install the runtime myself before running kk"
  - "will kk reuse the Docker that is already there"
  - "move a running cluster from docker to containerd"
  - "is CRI-O or iSula supported"
  - "a flag to select containerd for all-in-one"
  zh:
  - "怎么用 containerd 代替 docker"
  - "如何指定容器运行时"
  - "docker 迁移到 containerd"
  - "支持 cri-o 吗"
  - "1.24 还能用 docker 吗"
  - "containerManager 可以填什么"
  - "新版 k8s 还能用 docker 吗"
  - "已经装了 docker，kk 会复用吗"
  - "不装 docker 行不行"
  - "能用 isula 或 cri-o 吗"
  - "kk cri migrate 怎么用"
  - "默认的运行时是哪个"
  - "怎么使用 containerd"
  - "要先自己装好 docker 或 containerd 吗"
  - "机器上已有 docker，kk 会重装吗"
  - "现有集群从 docker 迁到 containerd"
  - "containerManager 有哪些可选值"
  - "新版本还能继续用 docker 吗"
  - "能不能用 containerd 作为运行时"
  - "还能不能用 docker 做容器运行时"
  - "支持 kata 安全容器吗"
  - "需要自己先装 containerd 还是 kk 会自动装"
  - "切换容器运行时"
  - "docker 换 containerd"
  - "不用默认的 docker，直接用 containerd"
  - "container-manager 命令行参数"
commands:
- run: kubectl get nodes -o wide
  purpose: {en: "See each node's runtime", zh: "查看各节点的运行时"}
  where: control-plane
  risk: read-only
see_also: [howto-component-versions]
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/cmd/alpha/cri/migrate_cri.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/confirm/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/containerd.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/docker.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/plugins/modules.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/cmd/create/cluster.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/04-cri.yaml
examples:
  match:
  - "How do I make kk use containerd instead of Docker?"
  - "kk 怎么指定容器运行时？"
