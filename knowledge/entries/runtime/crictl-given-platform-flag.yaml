id: crictl-given-platform-flag
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "KubeKey gives crictl an option that it does not have"
  zh: "KubeKey 给 crictl 传了它不支持的参数"
explanation:
  en: "KubeKey 3.0.8 to 3.1.7 add `--platform` to every image pull. Some crictl releases then print their help and pull nothing, which `--debug` shows. If the output holds a real pull error instead, this option is not the cause."
  zh: "KubeKey 3.0.8 至 3.1.7 拉取每个镜像时都会加上 `--platform`。部分 crictl 版本因此只打印帮助而不拉取镜像，加 `--debug` 可以看到。如果输出中是真正的拉取报错，则与该参数无关。"
steps:
- en: "Use the latest KubeKey 3.1. From 3.1.8 the option is left out for crictl."
  zh: "改用最新的 KubeKey 3.1，从 3.1.8 起不再给 crictl 传该参数。"
- en: "Or pull the images on each node with `crictl pull`, without the option."
  zh: "或者在每个节点上用不带该参数的 `crictl pull` 拉取镜像。"
signatures:
- {text: "crictl pull - Pull an image from a registry", weight: 0.85, near: ["--platform"]}
cues:
- {words: "crictl + platform + usage|help|option|flag|帮助|参数|选项 + !no match", weight: 0.65}
conditions:
- {when: "kubekey < 3.0.8", effect: rule-out}
- {when: "kubekey >= 3.1.8", effect: rule-out}
phrasings:
  en:
  - "crictl pull only prints its usage"
  - "kk passes --platform to crictl"
  - "the pull step succeeds but crictl lists no images"
  - "invalid option to crictl in the debug log"
  zh:
  - "crictl pull 只打印帮助信息"
  - "crictl 不支持 --platform 参数"
  - "拉镜像步骤显示成功，节点上却没有镜像"
  - "debug 日志里全是 crictl 的用法说明"
causes: [image-pull-failed]
questions:
- ask: {en: "With `--debug`, does kk print crictl's help after each pull?", zh: "加上 `--debug` 后，kk 是否在每次拉取后都打印 crictl 的帮助？"}
commands:
- run: sudo crictl images
  purpose: {en: See what was pulled, zh: 查看已拉取的镜像}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: the images that kk named are absent.', zh: 异常：没有 kk 列出的镜像。}
- run: sudo crictl pull ${IMAGE}
  purpose: {en: Pull without the option, zh: 不带该选项拉取}
  where: every-node
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/issues/2136
- https://github.com/kubesphere/kubekey/blob/v3.0.8/cmd/kk/pkg/images/images.go
- https://github.com/kubesphere/kubekey/blob/v3.1.7/cmd/kk/pkg/images/images.go
- https://github.com/kubesphere/kubekey/blob/v3.1.8/cmd/kk/pkg/images/images.go
examples:
  match:
  - "sudo -E /bin/bash -c \"env PATH=$PATH crictl pull kubesphere/pause:3.9 --platform arm64\"\n09:12:03 UTC stdout: [node2]\nNAME:\n   crictl pull - Pull an image from a registry"
  no_match:
  - "pull image failed: Failed to exec command: sudo -E /bin/bash -c \"env PATH=$PATH crictl pull kubesphere/pause:3.9 --platform amd64\"\nFATA[0030] pulling image: failed to do request: Head \"https://registry-1.docker.io/v2/kubesphere/pause/manifests/3.9\": dial tcp 198.51.100.4:443: i/o timeout"
