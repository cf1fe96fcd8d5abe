id: image-pull-failed
kind: triage
stage: runtime
certainty: confirmed
title:
  en: An image cannot be pulled
  zh: 镜像拉取失败
explanation:
  en: ImagePullBackOff and "pull image failed" only say that a pull failed. The end of the full message tells a network problem from a missing tag or a refused login.
  zh: ImagePullBackOff 和 “pull image failed” 只说明拉取失败。完整报错的结尾才能区分是网络不通、标签不存在还是没有权限。
steps:
- en: Pull the same image by hand on the node that failed, and paste the whole error.
  zh: 在失败的节点上手动拉取同一个镜像，并贴出完整报错。
signatures:
- {status: [ImagePullBackOff, ErrImagePull, "Init:ImagePullBackOff", "Init:ErrImagePull"], weight: 0.6}
- {text: "Back-off pulling image", weight: 0.6}
- {text: "Failed to pull image", weight: 0.6}
- {text: "pull image failed", weight: 0.6}
- {text: "Module[PullModule] exec failed", weight: 0.55}
- {text: "Failed to pre-pull images", weight: 0.55}
- {text: "Failed to download image", weight: 0.55}
- {text: "[ERROR ImagePull]: failed to pull image", weight: 0.65}
- {text: "ImagePullBackOff", weight: 0.5}
- {text: "FAILED - RETRYING: container_download", weight: 0.55}
- {text: "FAILED - RETRYING: download_container", weight: 0.55}
- {text: "PullImage from image service failed", weight: 0.55}
- {text: "failed to pull and unpack image", weight: 0.55}
- {text: "couldn't parse image reference", weight: 0.5}
- {status: [InvalidImageName, ErrImageNeverPull, ImageInspectError], weight: 0.5}
- {text: "task [Image | Pull", weight: 0.5, near: ["run failed"]}
- {text: "run failed", weight: 0.55, near: ["task [PullImage |", "task [Image | Download", "task [Image | Ensure"]}
cues:
- {words: "$pull + $image + $fail|$stuck", weight: 0.6}
- {words: "imagepullbackoff|errimagepull|拉不下来|拉不到镜像", weight: 0.65}
- {words: "$image + 拉不|下不来|下不动|下不了|pullmodule", weight: 0.6}
- {words: "container_download|download_container|download containers + $fail|$stuck|没动静|停在", weight: 0.62}
- {words: "$image + 下载不了|下载不下来|下载失败|拉取不了|拉取失败|拉不动|拉不到", weight: 0.65}
phrasings:
  en:
  - "pods are in ImagePullBackOff"
  - "kk fails while pulling images"
  - "cannot pull the ks-installer image"
  - "ErrImagePull on several pods"
  - "image download fails"
  - "PullModule exec failed"
  - "Back-off pulling image in the events"
  - "Start to pull images on all nodes errors"
  - "it stops at downloading image pause"
  - "Failed to download image"
  - "many pods show ErrImagePull"
  - "crictl pull fails by hand too"
  - "kubeadm cannot get the control plane images"
  - "pods are waiting for their images"
  - "trying and failing to pull image"
  zh:
  - "镜像拉不下来"
  - "pod 一直 ImagePullBackOff"
  - "kk 拉取镜像失败"
  - "ks-installer 镜像下载不了"
  - "部分镜像拉取报错"
  - "PullModule 执行失败"
  - "镜像拉不动"
  - "一堆 Pod 是 ImagePullBackOff"
  - "卡在 downloading image"
  - "pause 镜像下不来"
  - "手动 docker pull 也不行"
  - "提示镜像拉取不成功"
  - "calico 的镜像一直拉不到"
  - "PullModule 这一步失败"
causes: [kk-step-failed, add-nodes-failed, kubeadm-preflight-failed, extension-stuck-installing, pod-stuck-creating, kubeadm-init-timeout, installer-wait-hang, helm-wait-timeout, ks-core-install-timeout, installer-pod-not-running, calico-node-not-ready]
checks:
- {use: pod-events, suggests: [image]}
- {use: failing-pods, suggests: [pulling]}
questions:
- ask: {en: "Does one of these apply?", zh: "是否符合以下某种情况？"}
  answers:
  - {en: "kk's debug log shows crictl's help", zh: "kk 的 debug 日志里是 crictl 的帮助", points_to: [crictl-given-platform-flag]}
  - {en: "OpenSearch cannot pull busybox", zh: "OpenSearch 拉不到 busybox", points_to: [opensearch-busybox-not-mirrored]}
  - {en: "The pause image comes from registry.k8s.io", zh: "pause 镜像来自 registry.k8s.io", points_to: [sandbox-image-unavailable]}
  - {en: "The registry speaks only HTTP", zh: "仓库只支持 HTTP", points_to: [registry-plain-http]}
- ask: {en: "What does the image's name or the registry's address look like?", zh: "镜像名或仓库地址是什么情况？"}
  answers:
  - {en: "A 4.x extension's image ignores my registry", zh: "4.x 扩展组件的镜像没有使用我的仓库", points_to: [extension-registry-not-set]}
  - {en: "/etc/hosts lists the registry with its port", zh: "/etc/hosts 中的仓库名带了端口", points_to: [registry-port-in-hosts-file]}
  - {en: "It is a private project that needs a login", zh: "是需要登录的私有项目", points_to: [image-pull-needs-login]}
commands:
- run: sudo crictl pull ${IMAGE} || sudo docker pull ${IMAGE}
  purpose: {en: Pull the image by hand to see the full error, zh: 手动拉取镜像以查看完整报错}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/images/images.go
- https://github.com/kubesphere/ks-installer/issues/2024
examples:
  match:
  - "kubesphere-system   ks-installer-7bd6b699df-x2k4q   0/1   ImagePullBackOff   0   9m"
  - "装 KubeSphere 的时候有几个镜像拉取失败"
