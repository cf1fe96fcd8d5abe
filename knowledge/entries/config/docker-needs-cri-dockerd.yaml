id: docker-needs-cri-dockerd
kind: incident
stage: config
certainty: confirmed
title:
  en: Kubernetes 1.24 and later cannot use Docker directly
  zh: Kubernetes 1.24 及以上不能直接使用 Docker
explanation:
  en: The kubelet lost its built-in Docker support in 1.24, and Docker now needs the cri-dockerd adapter. KubeKey defaults to Docker but installs that adapter only from 3.1.0.
  zh: kubelet 从 1.24 起移除了内置的 Docker 支持，使用 Docker 必须加装 cri-dockerd。KubeKey 默认使用 Docker，但从 3.1.0 起才会安装这个适配器。
steps:
- en: "For a new cluster, set `containerManager: containerd` under `kubernetes`, or pass `--container-manager containerd`."
  zh: "新建集群时，在 `kubernetes` 下设置 `containerManager: containerd`，或加上 `--container-manager containerd`。"
- en: To keep Docker, use KubeKey 3.1, or Kubernetes 1.23 or earlier.
  zh: 如果要继续用 Docker，请使用 KubeKey 3.1，或选择 1.23 及以下的 Kubernetes。
signatures:
- {text: "Please specify a container runtime other than Docker", weight: 0.95}
- {text: "Incorrect runtime", weight: 0.9, near: ["Docker"]}
- {text: "unknown flag: --network-plugin", weight: 0.85, needs: [dockershim, docker.service], not_near: ["containerd/containerd.sock"]}
- {text: "using dockershim is not supported", weight: 0.88}
- {text: "dockershim.sock: connect: no such file or directory", weight: 0.6, not_near: ["connect using default endpoints", "[upgrade/prepull]"]}
- {text: "the container runtime endpoint address was not specified or empty", weight: 0.6}
cues:
- {words: "docker + 1.24|1.25|1.26|v1.24|v1.25|v1.26 + $runtime|dockershim + $fail|$unsupported", weight: 0.65}
- {words: "dockershim + removed|$fail|移除", weight: 0.6}
- {words: "docker + 1.24|1.25|1.26|1.27|1.28|1.29|1.30|v1.24|v1.25|v1.26|v1.27|v1.28|v1.29|v1.30 + cannot use docker|can't use docker|keep docker|still use docker|没法用 docker|不能用 docker|用不了 docker|无法使用 docker|继续用 docker|不支持 docker", weight: 0.78}
phrasings:
  en:
  - "incorrect runtime for Kubernetes 1.24"
  - "kk refuses docker with 1.25"
  - "dockershim was removed"
  - "unknown flag network-plugin"
  - "can I keep docker on 1.26"
  - "kk tells me to use containerd, crio or isula instead"
  - "containerManager docker is refused before anything installs"
  - "the kubelet cannot find cri-dockerd.sock"
  - "cannot use docker with Kubernetes 1.26"
  - "can I keep docker on 1.28"
  - "kk installs containerd although I want docker"
  - "does kk set up cri-dockerd"
  - "kk demands another container runtime for newer Kubernetes"
  zh:
  - "装 1.24 提示运行时不正确"
  - "1.25 不让用 docker"
  - "dockershim 被移除了"
  - "kubelet 不认识 network-plugin"
  - "1.26 还想用 docker"
  - "kk 提示容器运行时不正确，不让用 docker"
  - "containerManager 写 docker 就退出"
  - "新版 k8s 用 docker 装不上"
  - "提示要先装 cri-dockerd"
  - "1.24 以上的 k8s 用不了 docker"
  - "k8s 1.28 还能继续用 docker 吗"
  - "kk 支持 cri-dockerd 吗"
  - "高版本 k8s 提示必须换容器运行时"
conditions:
- {when: "config_problems has runtime-unusable", effect: shows}
- {when: "kubernetes < 1.24", effect: rule-out}
- {when: "kubekey >= 3.1", effect: rule-out}
causes: [kubelet-not-running, kubeadm-init-timeout, container-runtime-not-running, crictl-missing]
questions:
- ask: {en: "Is KubeKey older than 3.1, with Kubernetes 1.24 or later and `containerManager` docker or unset?", zh: "KubeKey 是否低于 3.1，Kubernetes 为 1.24 或更新，且 `containerManager` 为 docker 或未设置？"}
  yes_when: "kubernetes >= 1.24 and runtime == docker"
  no_when: "kubernetes < 1.24"
commands:
- run: "./kk create cluster -f ${CONFIG} --container-manager containerd"
  purpose: {en: "Create the cluster with containerd", zh: "使用 containerd 创建集群"}
  where: kk-host
  risk: changes
  step: 1
- run: "curl -sfL https://get-kk.kubesphere.io | VERSION=v3.1.11 sh -"
  purpose: {en: "Download KubeKey 3.1", zh: "下载 KubeKey 3.1"}
  where: kk-host
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/blob/v2.2.2/pkg/bootstrap/confirm/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/confirm/tasks.go
- https://github.com/kubernetes/website/blob/0052473509aab1dd5041880dfd2facfdf07f2cf1/content/en/docs/setup/production-environment/container-runtimes.md
examples:
  match:
  - "[Notice]\nIncorrect runtime. Please specify a container runtime other than Docker to install Kubernetes v1.24 or later."
  - "装 k8s 1.24 时提示不支持 docker 运行时"
  no_match:
  - "KubeKey v3.1.11 with Kubernetes v1.28.8 and containerManager: docker. The install fails, can I still use docker?"
  - "For Kubernetes v1.24 and later, dockershim has been deprecated.\nCurrent runtime is set to Docker and `cri-dockerd` will be installed to support Kubernetes v1.24 and later."
  - "kubelet --container-runtime-endpoint=unix:///run/containerd/containerd.sock --network-plugin=cni\nError: failed to parse kubelet flag: unknown flag: --network-plugin"
