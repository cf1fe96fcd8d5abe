id: image-store-damaged
kind: incident
stage: runtime
certainty: likely
title:
  en: "The runtime's local image store is damaged"
  zh: "容器运行时的本地镜像存储已损坏"
explanation:
  en: "Docker's or containerd's records no longer match the layer files on disk. This follows a power cut, a full disk, or deleting files from the data directory by hand. The registry is not at fault."
  zh: "Docker 或 containerd 的记录与磁盘上的镜像层文件对不上，常见于断电、磁盘写满或手动删除数据目录中的文件之后。问题不在镜像仓库。"
steps:
- en: "Make sure the disk has free space. Remove the image, and any image that shares its layers, then pull it again. Offline, first check that your registry has them."
  zh: "先确认磁盘有剩余空间，再删除该镜像及与它共用镜像层的镜像，然后重新拉取。离线环境请先确认仓库里有这些镜像。"
- en: "If that fails, the runtime needs an empty data directory, which loses the node's images, containers and Docker volumes. Move workloads away first, and keep the old directory as a backup."
  zh: "仍不行就需要让运行时使用空的数据目录，节点上的镜像、容器和 Docker 卷都会丢失。请先迁走工作负载，并保留旧目录作为备份。"
signatures:
- {text: "failed to create snapshot: missing parent", weight: 0.88, generic: true}
- {text: "failed to stat parent: stat", weight: 0.85, generic: true}
- {text: "failed to get reader from content store: blob <...> blob not found", weight: 0.85, generic: true}
- {text: "failed to register layer: open <...> no such file or directory", weight: 0.78, generic: true}
- {text: "failed to register layer: rename <...> file exists", weight: 0.82, generic: true}
- {text: "error creating overlay mount to <...> merged: no such file or directory", weight: 0.65, generic: true}
- {text: "overlayfs/snapshots: no such file or directory", weight: 0.8, generic: true}
- {text: "/docker/tmp/GetImageBlob<n>: no such file or directory", weight: 0.55, generic: true}
- {text: "/overlay2/l/<name>: no such file or directory", weight: 0.6, generic: true}
cues:
- {words: "overlay2|snapshotter|镜像层|image layer + corrupt|damaged|损坏|误删", weight: 0.72}
phrasings:
  en:
  - "failed to register layer, no such file"
  - "containerd snapshot has a missing parent"
  - "blob not found in the content store"
  - "I deleted files under overlay2 and containers will not start"
  - "image layers are corrupt on one node"
  - "parent snapshot bucket not found"
  - "containerd snapshots directory is gone"
  - "layerdb says file exists on every pull"
  zh:
  - "拉取时报 failed to register layer"
  - "containerd 快照找不到父层"
  - "content store 里 blob not found"
  - "误删 overlay2 下的文件后容器起不来"
  - "某个节点的镜像层损坏"
  - "创建快照提示 bucket not found"
  - "containerd 的 snapshots 目录没了"
  - "每次拉取都提示 layerdb 文件已存在"
causes: [image-pull-failed, pod-stuck-creating]
checks:
- {use: runtime-log}
questions:
- ask: {en: 'Did the node lose power or run out of disk, or were the runtime''s files deleted by hand?', zh: 节点是否断过电、磁盘写满过，或运行时的文件被手动删除过？}
commands:
- run: sudo crictl rmi ${IMAGE}; sudo crictl pull ${IMAGE}
  purpose: {en: Pull the image afresh with containerd, zh: 用 containerd 重新拉取镜像}
  where: failing-node
  risk: changes
  step: 1
  skip_when: runtime == docker
- run: sudo docker rmi ${IMAGE}; sudo docker pull ${IMAGE}
  purpose: {en: Pull the image afresh with Docker, zh: 用 Docker 重新拉取镜像}
  where: failing-node
  risk: changes
  step: 1
  skip_when: runtime == containerd
sources:
- https://github.com/containerd/containerd/issues/3671
- https://github.com/containerd/containerd/issues/3369
- https://github.com/containerd/containerd/issues/5854
- https://github.com/containerd/containerd/issues/12302
- https://github.com/moby/moby/issues/44909
- https://github.com/docker/for-mac/issues/1396
examples:
  match:
  - "kubelet Failed to create pod sandbox: failed to create snapshot: missing parent \"k8s.io/9/sha256:e171\" bucket: not found"
  - "k8s 节点上误删了 overlay2 里的文件，镜像层损坏"
  - "Failed to pull image \"calico/node:v3.27.4\": open /data/docker/tmp/GetImageBlob100200300: no such file or directory"
  - "Error response from daemon: symlink ../0a1b2c-init/diff /data/docker/overlay2/l/ABCDEFGH: no such file or directory"
