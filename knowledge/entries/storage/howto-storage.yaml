id: howto-storage
kind: howto
stage: storage
certainty: confirmed
title:
  en: Choose storage and the default class
  zh: 选择存储并设置默认存储类
explanation:
  en: "KubeKey 4 installs OpenEBS local volumes as the default StorageClass, which suits tests; for production, use NFS, Ceph or a CSI driver. Keep exactly one default, which KubeSphere 3.x cannot install without. Changing it does not move existing volumes."
  zh: "KubeKey 4 会安装 OpenEBS 本地卷作为默认 StorageClass，适合测试；生产环境请用 NFS、Ceph 或 CSI 驱动。默认 StorageClass 只保留一个，KubeSphere 3.x 没有它就无法安装。更换默认类不会迁移已有的卷。"
steps:
- en: "KubeKey 4 has `storage_class.local` and `storage_class.nfs`, each with `enabled` and `default`."
  zh: "KubeKey 4 提供 `storage_class.local` 和 `storage_class.nfs`，各有 `enabled` 和 `default` 开关。"
  skip_when: kubekey < 4
- en: "KubeKey 4.0.0 to 4.0.5 ignore `storage_class.nfs.default` and use the local class's setting for NFS. That is fixed in 4.0.6."
  zh: "KubeKey 4.0.0 至 4.0.5 会忽略 `storage_class.nfs.default`，对 NFS 沿用本地存储类的设置，4.0.6 已修复。"
  skip_when: kubekey < 4
- en: "KubeKey 3 adds OpenEBS with KubeSphere 3.x when there is no default, or with `--with-local-storage`. Other storage goes under `addons`."
  zh: "KubeKey 3 在安装 KubeSphere 3.x 且没有默认类时，或加了 `--with-local-storage` 时，会安装 OpenEBS。其他存储写在 `addons` 下。"
  skip_when: "kubekey >= 4"
cues:
- {words: "$storage-class + set|$change|create|configure|设置|配置|创建|指定 + !$stuck + !$went-wrong + !$missing + !$pending", weight: 0.76}
- {words: "nfs|ceph|openebs|glusterfs|longhorn + use|configure|使用|配置|对接 + !工作负载|workload + !$went-wrong + !$pending + !$stuck", weight: 0.72}
- {words: "openebs|with-local-storage + not installed|doesn't install|not install|没有安装|没安装|没装|without kubesphere", weight: 0.72}
- {words: "nfs|nfs-client|ceph|glusterfs|longhorn|nas + $storage|provisioner + !工作负载|挂载|workload + $asking + !$went-wrong + !$pending + !$stuck", weight: 0.8}
- {words: "$storage + 用什么|选什么|选哪|推荐|recommend|which + $storage-class|持久化|存储方案|裸机|生产 + !$went-wrong + !$pending + !$requirements", weight: 0.8}
phrasings:
  en:
  - "set the default storage class"
  - "use nfs for kubesphere"
  - "which storage should I use"
  - "install with ceph"
  - "replace openebs"
  - "is the local volume fine for production"
  - "add an NFS addon to config-sample"
  - "what goes in persistence.storageClass"
  - "connect an existing Ceph cluster"
  - "mark a class as default"
  - "swap OpenEBS for something shared"
  - "do I need persistent storage first"
  - "use a cloud disk CSI"
  - "kk did not install OpenEBS with plain Kubernetes"
  - "add an NFS provisioner to a cluster that is already running"
  - "what does with-local-storage do"
  - "change where OpenEBS keeps its volumes"
  - "is a StorageClass required, and which suits bare metal"
  - "switch the default class from local to NFS"
  - "is there a kk flag to install the local PV provisioner"
  - "recommended storage for an on-prem cluster"
  - "integrate cloud block storage such as the QingCloud CSI"
  zh:
  - "怎么设置默认存储类"
  - "使用 nfs 作为存储"
  - "生产环境用什么存储"
  - "对接 ceph"
  - "替换 openebs"
  - "生产环境用什么存储好"
  - "addons 里怎么加 nfs"
  - "persistence.storageClass 填什么"
  - "怎么对接已有的 ceph"
  - "如何把某个 sc 设为默认"
  - "本地卷想换成共享存储"
  - "装之前要先准备存储吗"
  - "云盘 CSI 怎么接"
  - "只装 k8s 时 kk 没有部署 OpenEBS"
  - "集群装好之后怎么再加 NFS 存储"
  - "with-local-storage 是做什么的"
  - "必须要有存储类吗，物理机用哪种"
  - "默认存储从 local 改为 NFS"
  - "怎么用 nfs-client 做持久化存储"
  - "已经装好的集群怎么装 nfs-client-provisioner"
  - "存储方案推荐"
  - "裸机该用什么 StorageClass"
  - "对接 NFS"
  - "用 NFS 做默认 StorageClass，装之前配还是之后配"
  - "不用 openebs，换成 longhorn"
commands:
- run: kubectl get storageclass
  purpose: {en: "List the classes", zh: "列出存储类"}
  where: control-plane
  risk: read-only
- run: kubectl annotate storageclass ${STORAGE_CLASS} storageclass.kubernetes.io/is-default-class=true --overwrite
  purpose: {en: "Make one the default", zh: "设为默认"}
  where: control-plane
  risk: changes
see_also: [howto-addons]
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/README.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/cmd/create/cluster.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/reference/config.md
- https://github.com/kubesphere/kubekey/commit/58c5b692327dae49da34b05d52126a14fef46886
examples:
  match:
  - "How do I set the default StorageClass for KubeSphere?"
  - "KubeSphere 怎么使用 nfs 做存储？"
