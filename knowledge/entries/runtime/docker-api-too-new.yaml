id: docker-api-too-new
kind: incident
stage: runtime
certainty: likely
title:
  en: Docker is too new for the kubelet or cri-dockerd
  zh: Docker 版本太新，kubelet 或 cri-dockerd 不兼容
explanation:
  en: Docker 29.0 raised its minimum API version to 1.44. Older cri-dockerd, and the Docker support built into old kubelets, ask for an earlier one and are turned away. A routine package upgrade is enough to trigger it.
  zh: Docker 29.0 把最低 API 版本提高到了 1.44。较旧的 cri-dockerd 和旧版 kubelet 内置的 Docker 支持使用更低的版本，因此被拒绝。一次普通的系统升级就可能触发。
steps:
- en: Go back to the Docker release that worked and hold the package, or upgrade cri-dockerd.
  zh: 回退到之前可用的 Docker 版本并锁定软件包，或升级 cri-dockerd。
- en: For a new cluster, use containerd.
  zh: 新建集群建议使用 containerd。
signatures:
- {text: "is too old. Minimum supported API version is", weight: 0.88, needs: ["kubelet", cri-docker, "kubeadm"]}
- {text: "is too old. Minimum supported API version is", weight: 0.6, generic: true}
cues:
- {words: "docker 29|docker v29 + kubelet|cri-dockerd|$kubernetes + $fail|$crash", weight: 0.6}
- {words: "docker + $upgrade + kubelet|cri-dockerd + $crash", weight: 0.5}
phrasings:
  en:
  - "client version is too old for docker"
  - "kubelet stopped after upgrading to Docker 29"
  - "cri-dockerd cannot get the docker version"
  - "minimum supported API version 1.44"
  - "apt upgrade broke my nodes"
  - "minimum supported API version is 1.44"
  - "apt upgraded docker-ce and the node went down"
  - "the daemon tells the kubelet to upgrade its client"
  zh:
  - "提示 client version too old"
  - "升级到 Docker 29 后 kubelet 挂了"
  - "cri-dockerd 获取不到 docker 版本"
  - "最低 API 版本 1.44"
  - "系统升级后节点不可用"
  - "提示客户端 API 版本太旧，最低 1.44"
  - "docker 自动更新后 kubelet 挂了"
  - "装了最新的 docker，cri-dockerd 起不来"
  - "降级 docker 就恢复"
causes: [kubelet-not-running, container-runtime-not-running, node-not-ready, kubeadm-init-timeout]
checks:
- {use: docker-release, suggests: [newest], refutes: [between, ancient]}
- {use: kubelet-log}
sources:
- https://github.com/docker/for-win/issues/14997
- https://github.com/allfro/device-mapping-manager/issues/20
examples:
  match:
  - "cri-dockerd[771]: failed to get docker version from dockerd: Error response from daemon: client version 1.43 is too old. Minimum supported API version is 1.44"
  - "kubelet fails since the node got Docker 29"
