id: overlay-filesystem-unsupported
kind: incident
stage: runtime
certainty: confirmed
title:
  en: The runtime's data directory cannot hold overlay layers
  zh: 运行时数据目录所在的文件系统不支持 overlay
explanation:
  en: Docker and containerd store images with overlayfs, which needs `d_type` support. XFS formatted with `ftype=0`, as on some older CentOS installs, lacks it, and the setting cannot be changed in place.
  zh: Docker 和 containerd 用 overlayfs 存放镜像，这需要文件系统支持 `d_type`。以 `ftype=0` 格式化的 XFS（一些较旧的 CentOS 就是）不支持，而且无法原地修改。
steps:
- en: Put the runtime's data directory on another disk that uses ext4, or XFS with `ftype=1`.
  zh: 把运行时的数据目录放到另一块 ext4 或 `ftype=1` 的 XFS 磁盘上。
signatures:
- {text: "does not support d_type", weight: 0.8, generic: true}
- {text: "formatted without d_type support", weight: 0.7, generic: true}
- {text: "error initializing graphdriver", weight: 0.65, generic: true}
- {text: "upper fs needs to support d_type", weight: 0.75, generic: true}
- {text: "failed to mount rootfs component", weight: 0.65, near: ["overlay"], needs: ["invalid argument"]}
- {text: "not supported as upperdir", weight: 0.65, generic: true}
cues:
- {words: "d_type|ftype + xfs|overlay|overlay2|docker|containerd", weight: 0.75}
- {words: "overlay2|overlayfs + $unsupported", weight: 0.5}
phrasings:
  en:
  - "xfs without d_type"
  - "overlay2 is not supported on my disk"
  - "error initializing graphdriver"
  - "ftype is 0"
  - "containerd overlayfs snapshotter fails"
  - "the backing xfs filesystem needs reformatting with ftype=1"
  - "Docker says its storage driver is not supported"
  - "the overlayfs snapshotter cannot load on my data disk"
  zh:
  - "xfs 不支持 d_type"
  - "磁盘不支持 overlay2"
  - "存储驱动初始化失败"
  - "ftype 是 0"
  - "containerd 的 overlayfs 加载失败"
  - "docker 提示存储驱动不支持"
  - "xfs 分区 ftype 是 0"
  - "数据盘上 overlay 挂载失败"
  - "日志要求重新格式化以支持 d_type"
causes: [container-runtime-not-running, containerd-cri-unavailable]
checks:
- {use: xfs-ftype, suggests: [lacking], refutes: [fine]}
- {use: runtime-log}
sources:
- https://github.com/moby/moby/issues/36039
- https://github.com/moby/moby/issues/15314
examples:
  match:
  - "On a kubelet node:\nfailed to load plugin io.containerd.snapshotter.v1.overlayfs error=\"/var/lib/containerd does not support d_type. If the backing filesystem is xfs, please reformat with ftype=1\""
  - "k8s 节点的 xfs 是 ftype=0，docker 用不了"
