id: podman-poses-as-docker
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "The `docker` command on the node is really podman"
  zh: "节点上的 `docker` 命令其实是 podman"
explanation:
  en: "The `podman-docker` package supplies a `docker` command that runs podman. KubeKey asks it for Docker's cgroup driver and gets no answer. podman is not a runtime that KubeKey can use."
  zh: "`podman-docker` 软件包提供了一个实际调用 podman 的 `docker` 命令。KubeKey 向它查询 Docker 的 cgroup 驱动时得不到结果。KubeKey 不能使用 podman 作为运行时。"
steps:
- en: "Remove `podman-docker` from every node and run kk again, so that it installs Docker."
  zh: "在每个节点卸载 `podman-docker`，再运行 kk，让它安装 Docker。"
- en: "Or set `containerManager: containerd` for a new cluster. In KubeKey 4, that is `cri.container_manager`."
  zh: "新集群也可以改为设置 `containerManager: containerd`。在 KubeKey 4 中对应 `cri.container_manager`。"
signatures:
- {text: "Emulate Docker CLI using podman", weight: 0.88, needs: ["Failed to", "exec failed", "error execution phase", "[ERROR CRI]", "[ERROR Service-Docker]", "[ERROR SystemVerification]"]}
cues:
- {words: "podman + $kubekey|kubeadm|kubelet + $fail|$support|$conflict", weight: 0.75}
- {words: "nodocker|emulate docker cli", weight: 0.78}
phrasings:
  en:
  - "kk fails on a host with podman"
  - "does kubekey support podman"
  - "Emulate Docker CLI using podman"
  - "docker is an alias of podman"
  - "cgroup driver check fails on Rocky with podman"
  - "can podman replace docker"
  - "nodocker message during install"
  - "podman came preinstalled"
  - "kk thinks Docker is installed because podman is"
  - "the docker command exists but there is no docker.service"
  - "a message about /etc/containers/nodocker"
  zh:
  - "装了 podman 后 kk 失败"
  - "kubekey 支持 podman 吗"
  - "提示 Emulate Docker CLI"
  - "docker 命令其实是 podman"
  - "有 podman 时获取 cgroup 驱动失败"
  - "能用 podman 代替 docker 吗"
  - "安装时出现 nodocker 提示"
  - "系统自带了 podman"
  - "系统自带 podman，kk 跳过了 docker 的安装"
causes: [container-runtime-not-running, kubeadm-init-timeout, kubeadm-preflight-failed, runtime-differs-from-config]
checks:
- {use: docker-release, proves: [podman], refutes: [ancient, between, newest]}
commands:
- run: sudo yum remove podman-docker
  purpose: {en: Remove the stand-in command, zh: 卸载这个替身命令}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1368
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/prepares.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/04-cri.yaml
examples:
  match:
  - "Failed to get container runtime cgroup driver.: Failed to exec command\nEmulate Docker CLI using podman. Create /etc/containers/nodocker to quiet msg.: Process exited with status 1"
  - "节点上有 podman，kk 安装失败"
