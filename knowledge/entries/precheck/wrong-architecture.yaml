id: wrong-architecture
kind: incident
stage: precheck
certainty: confirmed
title:
  en: An image or program was built for another CPU architecture
  zh: 镜像或程序与 CPU 架构不匹配
explanation:
  en: The node was given something it cannot run, usually an amd64 image on ARM. KubeSphere 3.x does not fully support ARM, and some of its images have no arm64 build. A mirror or offline copy may also hold only one architecture.
  zh: 节点拿到了无法运行的程序，通常是在 ARM 上运行 amd64 镜像。KubeSphere 3.x 没有完整支持 ARM，部分镜像没有 arm64 版本。镜像加速源或离线仓库里也可能只有一种架构。
steps:
- en: Use a tag of the image that has the node's architecture, or run that component on amd64 nodes. If `kk` itself will not run, download the build for your machine.
  zh: 换用包含该节点架构的镜像标签，或把该组件放到 amd64 节点上运行。如果是 `kk` 本身无法运行，请下载对应架构的版本。
- en: If no such tag exists, build the image yourself.
  zh: 如果没有这样的标签，请自行构建镜像。
signatures:
- {text: "exec format error", weight: 0.85, generic: true}
- {text: "no matching manifest for linux/arm", weight: 0.9, generic: true}
- {text: "no match for platform in manifest", weight: 0.85, generic: true}
- {text: "no image found in manifest list for architecture", weight: 0.85, generic: true}
- {text: "cannot execute binary file", weight: 0.8, generic: true}
- {text: "可执行文件格式错误", weight: 0.8, generic: true}
- {text: "missing requested platforms", weight: 0.85}
- {text: "The system architecture <name> is not supported", weight: 0.85}
- {text: "no matching platforms found for", weight: 0.85}
- {text: "does not match any of the requested platforms", weight: 0.85}
- {text: "no matching manifest for linux/amd64", weight: 0.85, generic: true}
cues:
- {words: "kk version + 无法执行二进制|cannot execute binary", weight: 0.75}
- {words: "$arm + pod|$installer|$image + $crash|$fail", weight: 0.6}
- {words: "$arm + $image + amd64|x86|$missing", weight: 0.75}
- {words: "exec format error + pod|container|容器|$image", weight: 0.75}
- {words: "$installer + pod + goes to error|error state|error status|error 状态|状态 error|crash|crashloopbackoff", weight: 0.5}
phrasings:
  en:
  - "the kk binary itself will not run on my ARM server"
  - "./kk says cannot execute binary file on aarch64"
  - "exec format error in a pod"
  - "pods crash on arm64"
  - "no arm64 image for this component"
  - "installer pod errors on aarch64"
  - "default-http-backend fails on Raspberry Pi"
  - "standard_init_linux exec user process error"
  - "no matching manifest for linux/arm64"
  - "default-http-backend crashes on aarch64"
  - "one pod fails on ARM because its image is amd64 only"
  - "defaultbackend-amd64 crashes on Apple silicon"
  - "an extension's pod will not start on arm nodes"
  - "some of the exported images are x86 and some arm"
  - "pods crash only on the ARM workers"
  - "the image platform linux/amd64 does not match the host"
  zh:
  - "aarch64 机器上 ./kk 运行不了，无法执行二进制文件"
  - "飞腾上执行 kk 提示格式错误"
  - "pod 报 exec format error"
  - "arm 机器上 pod 起不来"
  - "这个组件没有 arm64 镜像"
  - "鲲鹏上 installer 报错"
  - "镜像架构不对"
  - "容器日志只有一行 exec format error"
  - "鲲鹏上有的 Pod 一启动就退出"
  - "镜像没有 arm64 平台的"
  - "拉下来的镜像是 x86 的跑不了"
  - "苹果 M 芯片上 amd64 镜像跑不起来"
  - "x86 上导出的镜像在 ARM 服务器上启动就退出"
  - "下载的 kk 本身无法执行二进制文件"
conditions:
- {when: "arch == arm64", effect: raise}
causes: [pod-crash-loop, installer-pod-not-running, installer-wait-hang, image-pull-failed, helm-wait-timeout, artifact-export-failed, registry-install-failed]
checks:
- {use: pod-logs}
- {use: pod-events}
questions:
- ask: {en: 'Is the node an ARM machine?', zh: 该节点是否是 ARM 机器？}
commands:
- run: uname -m; sudo docker image inspect --format '{{.Architecture}}' ${IMAGE} || sudo crictl inspecti ${IMAGE} | grep architecture
  purpose: {en: "Compare the node with the image", zh: "对比节点与镜像的架构"}
  where: failing-node
  risk: read-only
  expect: {en: "Good: aarch64 with arm64, or x86_64 with amd64.", zh: "正常：aarch64 对应 arm64，x86_64 对应 amd64。"}
sources:
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://github.com/kubesphere/kubesphere/issues/4314
- https://github.com/kubesphere/kubesphere/issues/6061
- https://github.com/kubesphere/kubekey/issues/1171
examples:
  match:
  - "kubectl logs -n kubesphere-system ks-installer-6d8c9f7b5-abcde\nstandard_init_linux.go:228: exec user process caused: exec format error"
  - "KubeSphere pods crash on my arm64 boards"
  - "Failed to pull image \"registry.example.com/calico/cni:v3.27.4\": no matching manifest for linux/amd64 in the manifest list entries"
