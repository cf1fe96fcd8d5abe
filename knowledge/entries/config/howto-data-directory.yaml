id: howto-data-directory
kind: howto
stage: config
certainty: confirmed
title:
  en: Put data on another disk
  zh: 修改数据目录
explanation:
  en: "Set these before installing. KubeKey 4 has `cri.containerd.data_root`, `cri.docker.data_root`, `etcd.env.data_dir`, `storage_class.local.path` and, for its own files, `--workdir`. They do not move existing data; mounting the disk at the default path beforehand also works."
  zh: "请在安装前设置。KubeKey 4 有 `cri.containerd.data_root`、`cri.docker.data_root`、`etcd.env.data_dir`、`storage_class.local.path`，它自己的文件用 `--workdir`。这些设置不会迁移已有数据；事先把磁盘挂载到默认路径也可以。"
steps:
- en: "KubeKey 3.1 has `registry.dockerDataDir` or `registry.containerdDataDir` (`registry.dataRoot` before 3.1.8), `etcd.dataDir` and `storage.openebs.basePath`."
  zh: "KubeKey 3.1 有 `registry.dockerDataDir` 或 `registry.containerdDataDir`（3.1.8 之前为 `registry.dataRoot`）、`etcd.dataDir` 和 `storage.openebs.basePath`。"
  skip_when: "kubekey >= 4"
- en: "For the kubelet, add `--root-dir` to `kubernetes.kubeletArgs`. KubeKey 3's own `kubekey/` directory is made beside the kk binary."
  zh: "kubelet 的目录可在 `kubernetes.kubeletArgs` 中加 `--root-dir`。KubeKey 3 自己的 `kubekey/` 目录建在 kk 旁边。"
  skip_when: "kubekey >= 4"
- en: "Give each a directory of its own: removing the runtime with kk deletes its whole data directory."
  zh: "每一项都使用单独的目录：用 kk 卸载运行时会删除它的整个数据目录。"
cues:
- {words: "data directory|data dir|data-root|datadir|root-dir|storage path|数据目录|存储目录|存储路径|安装目录|数据盘 + $change|set|specify|custom|指定|自定义|设置|放到", weight: 0.82}
- {words: "/var/lib/docker|/var/lib/containerd + move|$change|指定", weight: 0.6}
- {words: "dataroot|registrydatadir|containerddatadir|data_root", weight: 0.8}
- {words: "$disk|云盘|数据盘 + 挂到哪|挂载到哪|挂在哪|挂载在哪|where to mount|where should i mount + !$went-wrong", weight: 0.75}
- {words: "docker|containerd|etcd|kubelet|$kubekey + data directory|data dir|work directory|working directory|数据目录|存储目录|工作目录|存储路径|安装路径|安装目录|/data + $asking + !$went-wrong", weight: 0.85}
- {words: "数据|$image|docker|containerd|etcd + 放到|放在|存放|存到|挪到|迁到|可以放 + /home|/data|/opt|/mnt|数据盘|目录|位置|大盘 + $asking + !$went-wrong + !$backup + !$registry + !$log", weight: 0.78}
- {words: "docker|containerd|etcd|kubelet + 改路径|换路径|改目录|换目录 + !$went-wrong + !$backup", weight: 0.8}
not_about: "$other-software"
phrasings:
  en:
  - "change docker's data directory"
  - "install onto a data disk"
  - "custom etcd data dir"
  - "move the kubelet root dir"
  - "change the openebs path"
  - "my system disk is small, can everything go under /data"
  - "where do I set containerd's root"
  - "keep images on a second drive"
  - "relocate /var/lib/kubelet"
  - "can kk put etcd on an SSD mount"
  - "choose where openebs stores local volumes"
  - "is the install path configurable"
  - "which folders should get their own partition"
  - "dataRoot is ignored by containerd"
  - "registryDataDir for the registry"
  - "keep docker and kubelet data off the system disk"
  - "which path should the data disk be mounted on"
  - "one storage root for the runtime, etcd and kubelet"
  - "put containerd and etcd data under /data, the root partition is small"
  - "custom data directory"
  - "change the docker data root"
  - "choose where docker's images go when /var is tiny"
  zh:
  - "修改 docker 数据目录"
  - "想装到数据盘"
  - "自定义 etcd 目录"
  - "指定 kubelet 目录"
  - "更改 openebs 存储路径"
  - "系统盘很小，想装到 /data 下"
  - "docker 的存储位置能改吗"
  - "containerd 的 root 在哪配"
  - "etcd 数据想放到单独的盘"
  - "kubelet 目录怎么挪"
  - "openebs 本地卷路径如何指定"
  - "能不能自定义安装位置"
  - "哪些目录需要单独挂盘"
  - "dataRoot 对 containerd 不起作用"
  - "docker 和 kubelet 的工作目录不想放在 /var/lib"
  - "数据盘应该挂载到哪个目录"
  - "把容器数据挪到新硬盘"
  - "希望支持自定义 docker 的存储目录"
  - "根分区小，默认的 /var/lib/docker 放不下"
  - "kk 的工作目录能不能指定"
  - "containerd 数据目录、存储路径怎么改"
  - "自定义数据目录"
  - "指定存储路径"
  - "数据存放位置"
  - "镜像和容器数据放到大盘 /home"
  - "修改安装目录"
  - "docker 和 etcd 能改路径吗"
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v3.1.7/cmd/kk/pkg/container/docker.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/runtime.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/reference/config.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/04-cri.yaml
examples:
  match:
  - "How can I change the containerd data directory in kk?"
  - "kk 怎么指定 docker 的数据目录？"
