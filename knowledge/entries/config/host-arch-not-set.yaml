id: host-arch-not-set
kind: incident
stage: config
certainty: confirmed
title:
  en: "ARM hosts are not marked `arch: arm64`"
  zh: "ARM 主机没有配置 `arch: arm64`"
explanation:
  en: In a configuration file, KubeKey 1 to 3 treat a host as amd64 unless its line says otherwise. They then download x86 binaries, which an ARM node cannot run.
  zh: 使用配置文件时，KubeKey 1 到 3 默认把主机当作 amd64，除非主机行里另有指定。于是它会下载 x86 的程序，ARM 节点无法运行。
steps:
- en: "Add `arch: arm64` to the line of every ARM host; `aarch64` and `x86_64` are not accepted. For an artifact, list `arm64` under `arches` too."
  zh: "在每台 ARM 主机的那一行加上 `arch: arm64`；不接受 `aarch64` 和 `x86_64`。制作制品时，也要在 `arches` 下列出 `arm64`。"
  methods: [kubekey-3]
- en: "KubeKey 4 has no `arch` on a host: list `arm64` in `download.arch`."
  zh: "KubeKey 4 的主机没有 `arch` 字段：请在 `download.arch` 中列出 `arm64`。"
  methods: [kubekey-4]
- en: "If x86 binaries already reached the nodes, uninstall first, so that they are replaced. Uninstalling erases the cluster and its local volumes."
  zh: "如果 x86 的程序已经分发到节点，请先卸载，以便替换它们。卸载会清除集群及其本地卷。"
- en: "If etcd still asks for `ETCD_UNSUPPORTED_ARCH` with `etcd.type: kubeadm`, use KubeKey's own etcd instead."
  zh: "如果在 `etcd.type: kubeadm` 下 etcd 仍要求 `ETCD_UNSUPPORTED_ARCH`，请改用 KubeKey 自带的 etcd。"
  methods: [kubekey-3]
signatures:
- {text: "/usr/local/bin/kubeadm: cannot execute binary file", weight: 0.8}
- {text: "/usr/local/bin/etcdctl: cannot execute binary file", weight: 0.8}
- {text: "cannot execute binary file", weight: 0.75, near: ["Failed to exec command"]}
- {text: "无法执行二进制文件", weight: 0.75, near: ["Failed to exec command"]}
- {text: "Exec format error", weight: 0.75, near: ["Failed at step EXEC"], needs: ["etcd", "kubelet", "containerd", "dockerd"]}
- {text: "Unsupported architecture", weight: 0.8, near: ["NodeBinariesModule", "CriBinariesModule", "DownloadBinaries"]}
- {text: "etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH", weight: 0.85}
cues:
- {words: "$arm + $download + amd64|amd|x86|x86_64 + !$image + !manifest + !$artifact + !打包", weight: 0.85}
- {words: "$arm + $kubekey + amd64|x86", weight: 0.55}
phrasings:
  en:
  - "kk downloads amd64 packages on an arm server"
  - "x86 binaries on aarch64 nodes"
  - "kubeadm cannot execute binary file"
  - "how do I tell kk the host is arm64"
  - "etcd exec format error on Kunpeng"
  - "on Kunpeng the log says downloading amd64 kubeadm"
  - "etcd gives Exec format error on my Graviton nodes"
  - "the kubekey folder only has amd64 files for ARM hosts"
  - "kk downloads x86 packages on my ARM server"
  - "kk copied Intel binaries to an ARM node"
  zh:
  - "arm 机器上 kk 下载的是 amd64 的包"
  - "鲲鹏服务器装成了 x86 的程序"
  - "kubeadm 无法执行二进制文件"
  - "怎么指定主机是 arm64"
  - "飞腾上 etcd 格式错误"
  - "鲲鹏服务器上 kk 下的全是 amd64 的包"
  - "用的是 arm 版 kk，下载的却是 x86"
  - "aarch64 节点上 kubeadm 可执行文件格式错误"
  - "ARM 服务器上 kk 下载的却是 x86 的包"
  - "鲲鹏机器上为什么下载 amd64 的二进制"
conditions:
- {when: "arch == arm64", effect: raise}
- {when: "kubekey >= 4.0", effect: lower}
causes: [wrong-architecture, etcd-health-check-failed, container-runtime-not-running, kubelet-not-running, kubeadm-init-timeout]
questions:
- ask: {en: "Is the node ARM, while kk's log says `downloading amd64`?", zh: "节点是 ARM，而 kk 日志里显示 `downloading amd64` 吗？"}
  skip_when: kubekey >= 4
commands:
- run: uname -m
  purpose: {en: "Show the node's architecture", zh: "查看节点架构"}
  where: failing-node
  risk: read-only
  expect: {en: "aarch64 needs arch: arm64 on the host's line.", zh: "输出 aarch64 时，主机行必须有 arch: arm64。"}
sources:
- https://github.com/kubesphere/kubekey/issues/2361
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/default.go
- https://github.com/kubesphere/kubekey/issues/331
- https://github.com/kubesphere/kubekey/issues/1278
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/10-download.yaml
examples:
  match:
  - "Failed to exec command: sudo -E /bin/bash -c \"/usr/local/bin/kubeadm version\"\n/bin/bash: /usr/local/bin/kubeadm: cannot execute binary file: Exec format error"
  - "服务器是 aarch64，kk 却一直下载 amd64 的包"
  no_match:
  - "鲲鹏 arm64 上执行 ./kk version 就提示无法执行二进制文件"
  - "./kk itself gives cannot execute binary file on my aarch64 box"
