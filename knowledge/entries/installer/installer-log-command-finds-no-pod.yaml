id: installer-log-command-finds-no-pod
kind: incident
stage: installer
certainty: likely
title:
  en: "The command for the installer's log found no pod"
  zh: "查看安装日志的命令没有找到 Pod"
explanation:
  en: "This error comes from the log command, not from the install. It looks the pod up by a label that differs between releases (`app=ks-install` or `app=ks-installer`), and fails the same way when the pod has not been created."
  zh: "这个报错来自查看日志的命令，而不是安装本身。该命令按标签查找 Pod，而不同版本的标签不同（`app=ks-install` 或 `app=ks-installer`）；Pod 尚未创建时也会这样报错。"
steps:
- en: "Read the log by the deployment's name instead."
  zh: "改用 Deployment 的名称查看日志。"
  skip_when: kubesphere >= 4
- en: "If there is no pod, the namespace's events say why. KubeSphere 4.x has no ks-installer."
  zh: "如果确实没有 Pod，命名空间的事件会说明原因。KubeSphere 4.x 没有 ks-installer。"
signatures:
- {text: "array index out of bounds: index 0, length 0", weight: 0.85, needs: [ks-install, kubesphere-installer, kubesphere-system, kubesphere]}
- {text: "error executing jsonpath \"{.items[0].metadata.name}\"", weight: 0.55, generic: true}
cues:
- {words: "jsonpath + $log|$installer + $fail + $kubesphere|$installer", weight: 0.72}
phrasings:
  en:
  - "the command to watch the install log gives a jsonpath error"
  - "array index out of bounds when I check the logs"
  - "the documented logs command does not work"
  - "no pod has the label app=ks-install"
  - "kubectl logs says POD is a required argument"
  - "the log command prints an empty items list"
  - "I cannot see the installer log, jsonpath fails"
  - "error executing template when following the guide"
  zh:
  - "查看安装日志的命令报 jsonpath 错误"
  - "看日志时提示 array index out of bounds"
  - "文档里的日志命令执行不了"
  - "没有 app=ks-install 标签的 Pod"
  - "kubectl logs 提示必须指定 POD"
  - "日志命令输出 items 为空"
  - "看不了安装日志，jsonpath 报错"
  - "按教程执行报 error executing template"
see_also: [howto-find-logs]
questions:
- ask: {en: "Did the error come from a `kubectl logs` command that you copied from a guide?", zh: "这个报错是否来自你从指南中复制的 `kubectl logs` 命令？"}
  skip_when: "kubesphere >= 4"
commands:
- run: "kubectl logs -n kubesphere-system deploy/ks-installer --tail=50"
  purpose: {en: "Read the log without the label", zh: "不依赖标签查看日志"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: log lines.", zh: "正常：输出日志。"}
  skip_when: kubesphere >= 4
  step: 1
- run: "kubectl -n kubesphere-system get events --field-selector type=Warning | tail"
  purpose: {en: "See why no pod was created", zh: "查看 Pod 没有创建的原因"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: FailedCreate, with the reason.", zh: "异常：出现 FailedCreate 及其原因。"}
  step: 2
sources:
- https://github.com/kubesphere/kubesphere/issues/4902
- https://github.com/kubesphere/ks-installer/issues/56
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/kubesphere-installer.yaml
examples:
  match:
  - "kubectl logs -n kubesphere-system $(kubectl get pod -n kubesphere-system -l app=ks-install -o jsonpath='{.items[0].metadata.name}') -f\nerror: error executing jsonpath \"{.items[0].metadata.name}\": Error executing template: array index out of bounds: index 0, length 0."
