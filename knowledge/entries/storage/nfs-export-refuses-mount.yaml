id: nfs-export-refuses-mount
kind: incident
stage: storage
certainty: likely
title:
  en: The NFS server does not let the nodes mount the export
  zh: NFS 服务器不允许节点挂载该目录
explanation:
  en: The provisioner and every pod must be able to mount the export. A wrong path, a client list that leaves out the nodes, strict options or a closed port keeps all claims Pending. Free space is rarely the reason.
  zh: 供应器和各个 Pod 都必须能挂载导出目录。路径错误、客户端列表不包含节点、导出选项过严或端口不通，都会让所有 PVC 一直 Pending；很少是因为空间不足。
steps:
- en: "On the NFS server, export the path to the nodes' subnet only. KubeKey recommends `rw,insecure,sync,no_subtree_check,no_root_squash`, which trusts root on those nodes."
  zh: "在 NFS 服务器上，只把该路径导出给节点所在网段。KubeKey 建议使用 `rw,insecure,sync,no_subtree_check,no_root_squash`，这会信任这些节点上的 root。"
- en: "Reload the exports on the server with `sudo exportfs -ra`, and try a mount by hand from a node."
  zh: "在服务器上用 `sudo exportfs -ra` 重新加载导出配置，再从节点手动挂载试试。"
- en: "If the error says that the version or transport protocol is not supported, check the mount options. Where they ask for UDP, change that to TCP."
  zh: "如果报错说不支持该版本或传输协议，请检查挂载选项；其中指定了 UDP 的，改为 TCP。"
- en: "For a stale file handle after the server restarted, recreate the pod so that it mounts the export again."
  zh: "如果 NFS 服务器重启后提示 stale file handle，重建 Pod 让它重新挂载。"
signatures:
- {text: "access denied by server while mounting", weight: 0.9, near: [MountVolume, kubelet]}
- {text: "mount.nfs: access denied", weight: 0.7, generic: true}
- {text: "failed, reason given by server: No such file or directory", weight: 0.8, generic: true}
- {text: "mount.nfs: Connection timed out", weight: 0.75, generic: true}
- {text: "mount.nfs: Connection refused", weight: 0.75, generic: true}
- {text: "mount.nfs: No route to host", weight: 0.75, generic: true}
- {text: "requested NFS version or transport protocol is not supported", weight: 0.75, generic: true}
- {text: "mount.nfs: Protocol not supported", weight: 0.68, generic: true}
- {text: "mount.nfs: Failed to resolve server", weight: 0.65, generic: true}
- {text: "mount.nfs: Operation not permitted", weight: 0.65, generic: true}
- {text: "error mounting NFS volume", weight: 0.6}
- {text: "mount failed: exit status 32", weight: 0.5, near: ["nfs"], unless: ["bad option", "rpc.statd", "unknown filesystem type", "文件系统类型错误"]}
- {text: "nfs: server <name> not responding", weight: 0.65, generic: true}
- {text: "stale NFS file handle", weight: 0.6, needs: ["nfs"], generic: true}
- {text: "Stale file handle", weight: 0.6, needs: ["nfs"], generic: true}
- {text: "clnt_create: RPC:", weight: 0.55, near: ["showmount"], generic: true}
cues:
- {words: "nfs + $storage + $pending", weight: 0.55}
- {words: "nfs + mount|挂载 + $fail|$denied|$timeout", weight: 0.65}
phrasings:
  en:
  - "PVCs on my own NFS server stay Pending"
  - "access denied by server while mounting"
  - "the NFS mount times out"
  - "pods cannot mount the NFS share"
  - "install fails with NFS storage"
  - "the nfs provisioner pod cannot mount its share"
  - "the server says no such file or directory for the path"
  - "showmount does not list my subnet"
  - "pods will not start because the NFS volume is refused"
  zh:
  - "自建 NFS 存储用不了"
  - "挂载 NFS 被服务器拒绝"
  - "NFS 挂载超时"
  - "Pod 挂载不了 NFS 目录"
  - "使用 NFS 存储安装失败"
  - "nfs 服务端拒绝挂载"
  - "exports 里没放开节点网段"
  - "共享目录路径写错挂不上"
  - "自建 nfs，provisioner 卡在挂载"
  - "NFS 存储挂载被拒，Pod 无法启动"
causes: [pvc-pending, pod-stuck-creating, pod-pending, helm-wait-timeout, minio-deploy-failed]
checks:
- {use: pod-events}
questions:
- ask: {en: "Is the path, or the nodes' subnet, missing from /etc/exports on the NFS server?", zh: "NFS 服务器的 /etc/exports 中是否缺少该路径或节点所在网段？"}
commands:
- run: showmount -e ${NFS_SERVER}
  purpose: {en: "List what the server exports", zh: "查看服务器导出的目录"}
  where: failing-node
  risk: read-only
  expect: {en: "Good: your path, open to the nodes.", zh: "正常：有该路径且对节点开放。"}
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/586
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/storage-client.md
- https://github.com/pires/kubernetes-vagrant-coreos-cluster/issues/317
- https://github.com/kubernetes/kubernetes/issues/75918
examples:
  match:
  - "MountVolume.SetUp failed for volume \"nfs-client-root\": mount.nfs: access denied by server while mounting 192.0.2.5:/data"
  - KubeSphere 用 nfs 做存储，pod 挂载失败
  - "$ showmount -e 192.0.2.9\nclnt_create: RPC: Program not registered"
