id: docker-too-old
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "The node's Docker is too old to read the image"
  zh: "节点上的 Docker 太旧，无法识别镜像"
explanation:
  en: "Newer images use the OCI manifest format, which old Docker releases reject with `missing signature key`. The usual case is Docker 1.13.1 from the CentOS 7 or RHEL 7 repositories. KubeKey keeps a Docker that is already installed."
  zh: "较新的镜像使用 OCI 清单格式，旧版 Docker 会报 `missing signature key`。最常见的是 CentOS 7 或 RHEL 7 系统源里的 Docker 1.13.1。节点上已有 Docker 时，KubeKey 会直接沿用。"
steps:
- en: "Replace the distribution's `docker` package with a newer Docker CE that your Kubernetes version supports, then pull again. This restarts the node's containers."
  zh: "把系统自带的 `docker` 包换成当前 Kubernetes 版本支持的较新 Docker CE，再重新拉取。节点上的容器会因此重启。"
signatures:
- {text: "missing signature key", weight: 0.85, needs: ["Trying to pull repository", "1.13.1"], generic: true}
- {text: "missing signature key", weight: 0.65, generic: true}
cues:
- {words: "docker + 1.13.1 + $pull|$image + $fail", weight: 0.65}
- {words: "docker + too old|太旧|太老|版本太低|版本过低 + $pull", weight: 0.7}
phrasings:
  en:
  - "missing signature key when pulling"
  - "Docker 1.13.1 cannot pull newer images"
  - "the docker package from yum is too old"
  - "old Docker does not understand OCI manifests"
  - "pull fails with a signature key error"
  - "only nodes with Docker 1.13 cannot pull"
  - "the daemon says a signature key is missing"
  - "Docker 17 rejects the image manifest"
  zh:
  - "拉取时提示 missing signature key"
  - "Docker 1.13.1 拉不了新镜像"
  - "yum 自带的 docker 太旧"
  - "旧版 Docker 不识别 OCI 清单"
  - "docker pull 提示缺少签名密钥"
  - "只有 Docker 1.13 的节点拉取失败"
  - "docker 版本太低导致签名报错"
  - "Docker 17 不认镜像清单格式"
causes: [image-pull-failed]
checks:
- {use: docker-release, suggests: [ancient], refutes: [between, newest]}
- {use: pod-events}
sources:
- https://github.com/node-red/node-red-docker/issues/397
- https://github.com/redis/docker-library-redis/issues/381
- https://github.com/ansible/ansible-runner/issues/1095
examples:
  match:
  - "Failed to pull image \"kubesphere/ks-console:v3.4.1\": rpc error: code = Unknown desc = missing signature key"
  - "k8s 节点是 yum 装的 Docker 1.13.1，拉不了新镜像，提示缺少签名密钥"
