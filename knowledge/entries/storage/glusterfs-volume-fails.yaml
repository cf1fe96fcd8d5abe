id: glusterfs-volume-fails
kind: incident
stage: storage
certainty: likely
title:
  en: "A GlusterFS volume cannot be created or mounted"
  zh: "GlusterFS 存储卷无法创建或挂载"
explanation:
  en: "Heketi creates the volumes, using the address, cluster ID and key in the StorageClass. Each node then mounts them with its own GlusterFS client. A Pending claim points to the first; a failed mount, to the second."
  zh: "存储卷由 Heketi 根据存储类中的地址、集群 ID 和密钥创建，再由各节点用本机的 GlusterFS 客户端挂载。声明一直 Pending 说明问题在前者，挂载失败则在后者。"
steps:
- en: "For a failed mount, install the GlusterFS client on every node, and read the log file that the event names."
  zh: "挂载失败时，在每个节点安装 GlusterFS 客户端，并查看事件中提到的日志文件。"
- en: "For a Pending claim, check `resturl`, `clusterid` and the Heketi Secret. `replicate:3` needs three storage nodes."
  zh: "声明 Pending 时，检查 `resturl`、`clusterid` 和 Heketi 的 Secret。`replicate:3` 需要三个存储节点。"
signatures:
- {text: "unknown filesystem type 'glusterfs'", weight: 0.9}
- {text: "mount failed", weight: 0.8, near: ["-t glusterfs", "kubernetes.io~glusterfs"]}
- {text: "pulled from the glusterfs log", weight: 0.8}
- {text: "Failed to provision volume with StorageClass", weight: 0.75, near: [glusterfs, heketi]}
- {text: "failed to create volume: Failed to allocate new volume", weight: 0.68}
cues:
- {words: "glusterfs|gluster|heketi + $pending|mount|挂载 + $fail|$pending", weight: 0.7}
phrasings:
  en:
  - "my glusterfs claims stay Pending"
  - "pods cannot mount the gluster volume"
  - "heketi does not create volumes"
  - "mount failed for a glusterfs PVC"
  - "the install hangs with gluster as the default class"
  - "the node has no glusterfs client"
  - "heketi returns an error when provisioning"
  - "redis cannot start on GlusterFS"
  zh:
  - "glusterfs 的 PVC 一直 Pending"
  - "Pod 挂载不了 gluster 卷"
  - "heketi 创建不了卷"
  - "glusterfs 的 PVC 挂载失败"
  - "默认存储用 gluster，安装卡住"
  - "节点上没有 glusterfs 客户端"
  - "heketi 分配卷时报错"
  - "redis 在 GlusterFS 上起不来"
  - "gluster 卷在部分节点上挂载失败"
causes: [pvc-pending, pod-stuck-creating, pod-pending, helm-wait-timeout, minio-deploy-failed]
questions:
- ask: {en: "Is GlusterFS the class of the failing claim?", zh: "出问题的声明使用的是 GlusterFS 存储类吗？"}
commands:
- run: "glusterfs -V | head -n 1"
  purpose: {en: "Check the client", zh: "检查客户端"}
  where: every-node
  risk: read-only
  expect: {en: "Good: a version. Bad: command not found.", zh: "正常：显示版本。异常：找不到命令。"}
- run: "kubectl get events -A | grep -E 'ProvisioningFailed|FailedMount' | tail -n 5"
  purpose: {en: "See which half fails", zh: "查看是创建还是挂载失败"}
  where: control-plane
  risk: read-only
  expect: {en: "ProvisioningFailed points to Heketi; FailedMount, to the node.", zh: "ProvisioningFailed 指向 Heketi，FailedMount 指向节点。"}
- run: "sudo apt-get install -y glusterfs-client || sudo yum install -y glusterfs-fuse"
  purpose: {en: "Install the GlusterFS client", zh: "安装 GlusterFS 客户端"}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/installing-on-linux/persistent-storage-configurations/install-glusterfs.md
- https://github.com/gluster/glusterfs/issues/4201
examples:
  match:
  - "MountVolume.SetUp failed for volume \"pvc-31c0\" : mount failed: exit status 32\nmount: unknown filesystem type 'glusterfs'"
