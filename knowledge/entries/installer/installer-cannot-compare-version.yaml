id: installer-cannot-compare-version
kind: incident
stage: installer
certainty: unconfirmed
title:
  en: "The installer could not compare the Kubernetes version"
  zh: "安装器无法比较 Kubernetes 版本"
explanation:
  en: "The 3.2.0 installer reads the version with `kubectl version` inside its pod and compares it. This error comes from that comparison, not from an unsupported release. The cause is not confirmed; an empty answer from kubectl is the first thing to rule out."
  zh: "3.2.0 的安装器在 Pod 内用 `kubectl version` 读取版本并做比较。这个报错来自比较过程本身，并不表示版本不受支持。原因尚未确认，应先排除 kubectl 没有返回版本的情况。"
steps:
- en: "Use 3.2.1 or later, which no longer reads the version this way. To stay on 3.2.0, fix any error that kubectl shows inside the installer's pod."
  zh: "改用 3.2.1 或更新版本，它们不再这样读取版本。若要留在 3.2.0，请修复安装器 Pod 内 kubectl 报出的错误。"
signatures:
- {text: "'LooseVersion' object has no attribute 'version'", weight: 0.85, generic: true}
- {text: "Version comparison", weight: 0.72, near: [kubernetes_version], generic: true}
cues:
- {words: "looseversion + $installer|$kubesphere", weight: 0.75}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "LooseVersion has no attribute version"
  - "the version check task crashes"
  - "Version comparison failed in preinstall"
  - "the conditional check on kubernetes_version fails"
  - "the installer cannot parse my cluster's version"
  - "a LooseVersion error from ks-installer"
  - "preinstall breaks while comparing versions"
  - "3.2.0 dies at the version assertion with a Python error"
  zh:
  - "LooseVersion 没有 version 属性"
  - "版本检查任务直接异常"
  - "preinstall 报 Version comparison 失败"
  - "kubernetes_version 的条件判断出错"
  - "安装器解析不了集群版本号"
  - "ks-installer 报 LooseVersion 错误"
  - "preinstall 比较版本时出错"
  - "3.2.0 在版本断言处报 Python 错误"
causes: [installer-task-failed, installer-wait-hang]
checks:
- {use: installer-log}
questions:
- ask: {en: "Is the installer's release 3.2.0?", zh: "安装器的版本是 3.2.0 吗？"}
commands:
- run: "kubectl -n kubesphere-system exec deploy/ks-installer -- kubectl version"
  purpose: {en: "See what the installer reads", zh: "查看安装器读到的版本"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: a Server Version line.", zh: "正常：有 Server Version 一行。"}
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/758
- https://github.com/kubesphere/ks-installer/tree/v3.2.0/roles/preinstall/tasks
examples:
  match:
  - "TASK [preinstall : KubeSphere | Stopping if Kubernetes version is nonsupport]\nfatal: [localhost]: FAILED! => {\"msg\": \"The conditional check 'kubernetes_version.stdout is version('v1.15.0', '>=')' failed. The error was: Version comparison: 'LooseVersion' object has no attribute 'version'\"}"
