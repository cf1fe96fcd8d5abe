id: image-pull-interrupted
kind: incident
stage: runtime
certainty: likely
title:
  en: A slow image download was cut off
  zh: 镜像下载太慢，中途被中断
explanation:
  en: The registry was reached, but a layer stopped arriving. The runtime cancels a pull that makes no progress for one to five minutes, so large images fail on a slow link.
  zh: 仓库能连上，但某一层下载停滞了。一到五分钟没有进展时，运行时会取消拉取，所以慢速网络下大镜像容易失败。
steps:
- en: Pull the image by hand on that node, repeating if needed. The pod starts on its next retry.
  zh: 在该节点上手动拉取镜像，必要时多试几次。Pod 会在下次重试时启动。
- en: Use a closer mirror or your own registry.
  zh: 改用更近的镜像加速器或私有仓库。
signatures:
- {text: "cancel pulling image <...> because of no progress", weight: 0.85}
- {text: "context canceled", weight: 0.75, near: ["Failed to pull image"]}
- {text: "unexpected EOF", weight: 0.75, near: ["Failed to pull image", "pull image failed", "Pulling fs layer"], generic: true}
- {text: "filesystem layer verification failed", weight: 0.7, generic: true}
- {text: "short read: expected <n> bytes but got", weight: 0.8, generic: true}
- {text: "unexpected commit digest", weight: 0.6, generic: true}
cues:
- {words: "$image + $pull + halfway|midway|interrupted|一半|中断", weight: 0.7}
- {words: "large image|big image|大镜像 + $timeout|$fail", weight: 0.5}
phrasings:
  en:
  - "pull stops halfway"
  - "large images fail but small ones work"
  - "context canceled while pulling"
  - "unexpected EOF during the pull"
  - "a layer keeps retrying"
  - "a layer retries and ends in unexpected EOF"
  - "the Jenkins image never finishes though others do"
  - "the pull is cancelled for making no progress"
  zh:
  - "镜像拉到一半就断"
  - "大镜像拉不下来小的可以"
  - "拉取时 context canceled"
  - "某一层一直重试"
  - "镜像下载中断"
  - "某一层反复 Retrying"
  - "小镜像可以，大的总失败"
  - "带宽小，拉取被 context canceled"
  - "大镜像下到一半 context canceled"
  - "Pulling 很久后被取消又从头开始"
causes: [image-pull-failed, helm-wait-timeout, installer-pod-not-running]
checks:
- {use: pod-events}
see_also: [howto-private-registry]
questions:
- ask: {en: "Do small images from the same registry pull?", zh: "同一仓库的小镜像能否拉取成功？"}
commands:
- run: sudo crictl pull ${IMAGE} || sudo docker pull ${IMAGE}
  purpose: {en: Pull it by hand, zh: 手动拉取}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/kubernetes/issues/131521
- https://github.com/gravitational/gravity/issues/1167
- https://github.com/containerd/containerd/blob/v1.7.13/pkg/cri/config/config.go
examples:
  match:
  - "Warning Failed kubelet Failed to pull image \"kubesphere/ks-jenkins:v3.3.0-2.319.1\": rpc error: code = Unknown desc = context canceled"
  - "k8s 节点上镜像拉取到一半就中断"
