id: kubelet-filesystem-unknown
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "The kubelet cannot measure the filesystem of its folder"
  zh: "kubelet 无法统计其目录所在的文件系统"
explanation:
  en: "The kubelet exits when it finds no device behind `/var/lib/kubelet`. That happens on NFS, on some btrfs subvolumes, and in nodes that are containers."
  zh: "找不到 `/var/lib/kubelet` 对应的设备时，kubelet 会退出。NFS、部分 btrfs 子卷以及容器形式的节点上会出现这种情况。"
steps:
- en: "Put the kubelet's folder on a local ext4 or XFS filesystem, and restart the kubelet."
  zh: "把 kubelet 目录放到本地的 ext4 或 XFS 文件系统上，然后重启 kubelet。"
signatures:
- {text: "in cached partitions map", weight: 0.85, near: ["Failed to start ContainerManager"]}
- {text: "failed to get rootfs info: failed to get mount point for device", weight: 0.8}
phrasings:
  en:
  - "the kubelet fails to get rootfs info"
  - "kubelet will not start on btrfs"
  - "kubelet root-dir on NFS fails"
  zh:
  - "kubelet 获取不到 rootfs 信息"
  - "btrfs 上 kubelet 起不来"
  - "kubelet 目录放在 NFS 上启动失败"
causes: [kubelet-not-running, kubeadm-init-timeout, kubeadm-join-failed, node-not-ready]
checks:
- {use: kubelet-log}
sources:
- https://github.com/kubernetes/kubernetes/issues/98009
- https://github.com/kubernetes/kubernetes/issues/65204
- https://github.com/kubernetes-sigs/kind/issues/3839
examples:
  match:
  - "\"Failed to start ContainerManager\" err=\"failed to get rootfs info: failed to get device for dir \\\"/var/lib/kubelet\\\": could not find device with major: 0, minor: 41 in cached partitions map\""
