id: nfs-client-missing
kind: incident
stage: storage
certainty: confirmed
title:
  en: The node has no NFS client
  zh: 节点没有安装 NFS 客户端
explanation:
  en: The kubelet mounts NFS volumes with the host's mount.nfs. Every node that may run such a pod needs nfs-common or nfs-utils.
  zh: kubelet 使用宿主机的 mount.nfs 挂载 NFS 卷，因此所有可能运行这类 Pod 的节点都要安装 nfs-common 或 nfs-utils。
steps:
- en: Install the client on every node. The kubelet retries by itself.
  zh: 在每个节点上安装客户端，kubelet 会自动重试。
- en: "If the error names rpc.statd, start the rpc-statd service on the node."
  zh: "如果报错提到 rpc.statd，在节点上启动 rpc-statd 服务。"
signatures:
- {text: "wrong fs type, bad option", weight: 0.88, near: [nfs], needs: [MountVolume, "/var/lib/kubelet"]}
- {text: "you might need a /sbin/mount.<type> helper program", weight: 0.8, generic: true}
- {text: "wrong fs type, bad option, bad superblock", weight: 0.8, near: [nfs], generic: true}
- {text: "文件系统类型错误、选项错误", weight: 0.8, near: [nfs], generic: true}
- {text: "unknown filesystem type 'nfs", weight: 0.85, generic: true}
- {text: "rpc.statd is not running but is required", weight: 0.8, generic: true}
cues:
- {words: "nfs-utils|nfs-common|mount.nfs|nfs client|nfs 客户端 + $missing", weight: 0.7}
phrasings:
  en:
  - "NFS mount fails with wrong fs type"
  - "bad option mount helper program"
  - "nfs-utils is not installed on the workers"
  - "the nfs provisioner is stuck in ContainerCreating"
  - "NFS volumes mount on one node only"
  - "you might need a /sbin/mount.type helper"
  - "the volume mounts on the master but not on workers"
  - "mount exit status 32 with bad superblock"
  zh:
  - "挂载 NFS 报 wrong fs type"
  - "提示需要 mount helper"
  - "工作节点没装 nfs-utils"
  - "nfs provisioner 一直 ContainerCreating"
  - "NFS 卷只在部分节点能挂载"
  - "挂载提示文件系统类型错误"
  - "只有装过 nfs-utils 的节点能挂"
  - "worker 上没有 mount.nfs"
  - "报 bad option 需要 helper 程序"
causes: [pvc-pending, pod-stuck-creating, helm-wait-timeout, minio-deploy-failed]
checks:
- {use: pod-events}
- {use: storage-clients, suggests: [no-nfs]}
commands:
- run: sudo apt-get install -y nfs-common || sudo yum install -y nfs-utils
  purpose: {en: "Install the NFS client", zh: "安装 NFS 客户端"}
  where: every-node
  risk: changes
  step: 1
- run: "sudo systemctl start rpc-statd"
  purpose: {en: "Start rpc.statd", zh: "启动 rpc.statd"}
  where: failing-node
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/storage-client.md
- https://github.com/poseidon/typhoon/pull/26
examples:
  match:
  - "MountVolume.SetUp failed for volume \"nfs-client-root\": mount -t nfs 192.0.2.5:/data: wrong fs type, bad option, bad superblock on 192.0.2.5:/data"
  - Pods cannot mount volumes, the workers are missing nfs-utils
