id: kk-binary-not-in-cache
kind: incident
stage: runtime
certainty: likely
title:
  en: "KubeKey tries to install a program that it did not download"
  zh: "KubeKey 要安装一个它没有下载的程序"
explanation:
  en: "An install step asked for a file that the download step never prepared. The known case is a bug in the 3.1.0 pre-releases, which installed cri-dockerd on containerd clusters too."
  zh: "安装步骤需要的文件并没有在下载步骤中准备。已知的情形是 3.1.0 预发布版的缺陷：containerd 集群也会去安装 cri-dockerd。"
steps:
- en: "Use a released KubeKey 3.1, not an alpha or rc build, and run the same command again."
  zh: "改用 KubeKey 3.1 正式版（不要用 alpha 或 rc），再执行同一条命令。"
- en: "Check the spelling of `containerManager` and each host's `arch`; they decide what is downloaded."
  zh: "检查 `containerManager` 和各主机 `arch` 的拼写，它们决定了下载哪些文件。"
signatures:
- {text: "get KubeBinary key cri-dockerd by pipeline cache failed", weight: 0.92}
- {text: "get KubeBinary key <name> by pipeline cache failed", weight: 0.75}
- {text: "get KubeBinary by pipeline cache failed", weight: 0.72}
- {text: "get kube binary <name> info failed: no such key", weight: 0.72}
cues:
- {words: "kubebinary + pipeline cache", weight: 0.8}
- {words: "cri-dockerd + containerd + $kubekey + $fail + !$download", weight: 0.65}
conditions:
- {when: "kubekey >= 4.0", effect: rule-out}
phrasings:
  en:
  - "get KubeBinary by pipeline cache failed"
  - "kk installs cri-dockerd though I chose containerd"
  - "SyncCriDockerdBinaries fails"
  - "pipeline cache error on every node"
  - "rc build of kk stops at cri-dockerd"
  - "no such key for a binary"
  - "InstallCriDockerdModule fails with containerd"
  - "why does containerd need cri-dockerd"
  - "InstallContainerModule cannot get a KubeBinary"
  zh:
  - "提示 pipeline cache failed"
  - "选了 containerd 却安装 cri-dockerd"
  - "SyncCriDockerdBinaries 失败"
  - "每个节点都报 KubeBinary 错误"
  - "rc 版 kk 停在 cri-dockerd"
  - "二进制文件 no such key"
  - "containerd 集群 InstallCriDockerdModule 报错"
  - "containerd 为什么还要 cri-dockerd"
causes: [container-runtime-not-running, file-copy-failed]
questions:
- ask: {en: 'Is your KubeKey an alpha or rc build?', zh: 你的 KubeKey 是否是 alpha 或 rc 版本？}
commands:
- run: "./kk version"
  purpose: {en: "See which build this is", zh: "查看 kk 的版本"}
  where: kk-host
  risk: read-only
  expect: {en: "Bad: an alpha or rc build.", zh: "异常：alpha 或 rc 版本。"}
sources:
- https://github.com/kubesphere/kubekey/issues/2174
- https://github.com/kubesphere/kubekey/issues/2149
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/pipelines/create_cluster.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/binaries/kubernetes.go
examples:
  match:
  - "failed: [node2] [SyncCriDockerdBinaries] exec failed after 2 retries: get KubeBinary key cri-dockerd by pipeline cache failed"
  - "kk 报 KubeBinary 从 pipeline cache 取不到"
