id: kubekey4-arm-binaries-not-downloaded
kind: incident
stage: download
certainty: confirmed
title:
  en: "KubeKey 4 downloads only amd64 files unless told otherwise"
  zh: "KubeKey 4 默认只下载 amd64 的文件"
explanation:
  en: "KubeKey 4 detects each node's architecture when it installs, but downloads only what `download.arch` lists, which is amd64 by default. On an ARM node, a copy step then finds no arm64 file. Automatic detection was merged after 4.0.6."
  zh: "KubeKey 4 安装时会识别各节点的架构，但只下载 `download.arch` 列出的架构，默认是 amd64。于是在 ARM 节点上，复制步骤找不到 arm64 文件。自动识别在 4.0.6 之后才合入。"
steps:
- en: 'In config.yaml, set `download: {arch: [arm64]}` under `spec` (add amd64 for a mixed cluster), and run kk again. An offline package must be exported again.'
  zh: '在 config.yaml 的 `spec` 下设置 `download: {arch: [arm64]}`（混合集群再加上 amd64），然后重新运行 kk。离线包需要重新导出。'
signatures:
- {text: "/arm64/<file>: no such file or directory", weight: 0.85, near: ["failed to stat absolute path"]}
cues:
- {words: "kubekey 4|kk 4|4.0.6|4.0.5|4.0.4|4.0.3|v4.0.6|v4.0.5|v4.0.4|v4.0.3 + $arm + amd64|x86 + $download", weight: 0.78}
- {words: "download.arch + $arm", weight: 0.7}
conditions:
- {when: "kubekey < 4.0", effect: rule-out}
- {when: "kubekey >= 4.0", effect: raise}
phrasings:
  en:
  - "KubeKey 4 downloads amd64 binaries for arm64 nodes"
  - "kk 4.0.6 has no arm64 directory in its cache"
  - "the copy task cannot stat an arm64 file"
  - "download.arch defaults to amd64"
  - "kk 4 fetched only x86 packages for my Kunpeng hosts"
  - "the arm64 etcd archive was never downloaded by kk 4"
  - "inventory has ARM hosts but only amd64 is fetched"
  - "failed to stat an arm64 path"
  zh:
  - "KubeKey 4 给 arm64 节点下载了 amd64 的文件"
  - "kk 4.0.6 的缓存里没有 arm64 目录"
  - "copy 任务 stat 不到 arm64 文件"
  - "download.arch 默认是 amd64"
  - "kk 4 在鲲鹏上只下载了 x86 的包"
  - "kk 4 没有下载 arm64 的 etcd 压缩包"
  - "inventory 里是 ARM 主机却只下载 amd64"
  - "stat arm64 路径失败"
causes: [kk-step-failed, artifact-lacks-binary]
questions:
- ask: {en: 'Is a node ARM, while `download.arch` in config.yaml does not list arm64?', zh: 是否有 ARM 节点，而 config.yaml 的 `download.arch` 没有列出 arm64？}
commands:
- run: "find kubekey -type d -name amd64 -o -type d -name arm64"
  purpose: {en: "See which architectures were downloaded", zh: "查看已下载的架构"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: arm64 directories. Bad: only amd64.", zh: "正常：有 arm64 目录。异常：只有 amd64。"}
sources:
- https://github.com/kubesphere/kubekey/commit/8fadf86c58c60d71cc70903eb55bf61ef926d31a
- https://github.com/kubesphere/kubekey/blob/v4.0.6/pkg/modules/copy/copy.go
examples:
  match:
  - "Error: task [Prepare | Copy etcd binary package to node](default/create-cluster-abcde-fghij) run failed: \nstderr: failed to stat absolute path\nerror: stat /root/kubekey/kubekey/etcd/v3.5.24/arm64/etcd-v3.5.24-linux-arm64.tar.gz: no such file or directory"
  - "kk 4.0.6 在 arm64 机器上只下载了 amd64 的包"
