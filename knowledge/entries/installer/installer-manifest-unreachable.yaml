id: installer-manifest-unreachable
kind: incident
stage: installer
certainty: likely
title:
  en: "kubectl cannot fetch the installer's manifest"
  zh: "kubectl 无法下载安装器的清单文件"
explanation:
  en: "`kubectl apply -f URL` first downloads the file from GitHub, so this error is about that download, not your cluster. The 2.1 guides point to files on the master branch that have since been removed."
  zh: "`kubectl apply -f URL` 会先从 GitHub 下载文件，所以这个报错说的是下载失败，与集群无关。2.1 的文档指向 master 分支上的文件，而这些文件已被删除。"
steps:
- en: "Download both manifests of a release, not of master, on a machine that reaches GitHub. Copy them over and apply them in this order."
  zh: "在能访问 GitHub 的机器上下载某个发布版本（不是 master）的两个清单文件，复制过来后按此顺序应用。"
  skip_when: "kubesphere >= 4"
- en: "KubeSphere 4.x has no ks-installer or ClusterConfiguration. It is installed and configured with the ks-core Helm chart."
  zh: "KubeSphere 4.x 没有 ks-installer 和 ClusterConfiguration，它通过 ks-core Helm chart 安装和配置。"
  skip_when: kubesphere < 4
signatures:
- {text: "unable to read URL", weight: 0.9, near: [kubesphere/ks-installer]}
- {text: "The connection to the server raw.githubusercontent.com was refused", weight: 0.88, needs: [ks-installer, kubesphere]}
- {text: "The connection to the server github.com was refused", weight: 0.88, needs: [ks-installer, kubesphere]}
- {text: "Unable to connect to the server: dial tcp: lookup <name>github", weight: 0.8, needs: [kubesphere/ks-installer]}
- {text: "ks-installer/releases/download/<name>.yaml Unable to connect to the server", weight: 0.62, not_near: [":6443", "x509"]}
cues:
- {words: "kubesphere-minimal.yaml|kubesphere-complete-setup.yaml|kubesphere-installer.yaml + 404|下载不了|下载失败|can't download|cannot download", weight: 0.75}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "kubesphere-minimal.yaml is a 404"
  - "kubectl apply cannot reach raw.githubusercontent.com"
  - "the yaml link in the 2.1 guide is dead"
  - "I cannot download kubesphere-installer.yaml"
  - "kubectl says the connection to github.com was refused"
  - "the complete-setup yaml no longer exists"
  - "unable to read URL when applying the installer"
  - "applying the manifest from GitHub fails"
  zh:
  - "kubesphere-minimal.yaml 是 404"
  - "kubectl apply 访问不了 raw.githubusercontent.com"
  - "2.1 文档里的 yaml 链接失效了"
  - "kubesphere-installer.yaml 下载不了"
  - "kubectl 提示连接 github.com 被拒绝"
  - "complete-setup 的 yaml 不存在了"
  - "应用安装器时报 unable to read URL"
  - "从 GitHub 应用清单文件失败"
  - "文档里的 yaml 链接打不开，kubectl apply 超时"
causes: [apiserver-connection-refused]
see_also: [howto-install-on-existing-cluster]
questions:
- ask: {en: "Does kubectl get nodes work on the same machine?", zh: "在同一台机器上执行 kubectl get nodes 是否正常？"}
commands:
- run: "curl -sSIL -m 20 -o /dev/null -w '%{http_code}\\n' https://github.com/kubesphere/ks-installer/releases/download/v3.4.1/kubesphere-installer.yaml"
  purpose: {en: "Test a release's manifest", zh: "测试能否下载正式版本的清单"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: 200. Bad: a connection error, or 404.", zh: "正常：200。异常：连接错误或 404。"}
- run: "kubectl apply -f kubesphere-installer.yaml && kubectl apply -f cluster-configuration.yaml"
  purpose: {en: "Apply the local copies", zh: "应用本地文件"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/issues/1641
examples:
  match:
  - "error: unable to read URL \"https://raw.githubusercontent.com/kubesphere/ks-installer/master/kubesphere-minimal.yaml\", server reported 404 Not Found, status code=404"
