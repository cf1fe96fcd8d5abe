id: installer-fluentbit-directory-missing
kind: incident
stage: components
certainty: confirmed
title:
  en: "The 3.2.0 installer cannot add auditing or events after a restart"
  zh: "3.2.0 安装器重启后无法安装审计或事件组件"
explanation:
  en: "These two tasks write into a `fluentbit-operator` directory inside the installer's pod, which they expect an earlier task to have made. In a restarted pod it may not exist. 3.2.1 creates it first."
  zh: "这两个任务会向安装器 Pod 内的 `fluentbit-operator` 目录写文件，并假定之前的任务已创建该目录。Pod 重启后该目录可能不存在。3.2.1 会先创建它。"
steps:
- en: "Upgrade to 3.2.1 or later, then enable the component again."
  zh: "升级到 3.2.1 及以上版本，再重新启用该组件。"
signatures:
- {text: "Destination directory <path>/fluentbit-operator does not exist", weight: 0.92}
cues:
- {words: "fluentbit-operator + directory|目录 + $missing", weight: 0.78}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "the fluentbit-operator directory does not exist"
  - "ks-auditing Creating manifests has no destination directory"
  - "ks-events cannot write its fluentbit-operator manifests"
  - "a destination directory is missing after the 3.2.0 installer restarts"
  - "custom-input-auditing.yaml cannot be written"
  - "the template task finds no fluentbit-operator folder"
  - "no fluentbit-operator folder in the installer pod"
  - "3.2.0 auditing stops on a missing destination directory"
  zh:
  - "fluentbit-operator 目录不存在"
  - "ks-auditing Creating manifests 找不到目标目录"
  - "ks-events 写不了 fluentbit-operator 的清单"
  - "3.2.0 安装器重启后目标目录不存在"
  - "custom-input-auditing.yaml 写入失败"
  - "template 任务找不到 fluentbit-operator 文件夹"
  - "安装器 Pod 里没有 fluentbit-operator 文件夹"
  - "3.2.0 的审计因目标目录缺失而中止"
causes: [alerting-events-auditing-failed, installer-task-failed, installer-wait-hang]
see_also: [howto-upgrade-kubesphere]
checks:
- {use: installer-log}
questions:
- ask: {en: "Is the installer v3.2.0?", zh: "安装器版本是否为 v3.2.0？"}
sources:
- https://github.com/kubesphere/ks-installer/commit/301efcd8e6d7b5f1125dcf0c789f8be4ac549c34
- https://github.com/ansible/ansible/blob/devel/lib/ansible/modules/copy.py
examples:
  match:
  - "TASK [ks-auditing : ks-auditing | Creating manifests]\nfailed: [localhost] => {\"changed\": false, \"msg\": \"Destination directory /kubesphere/kubesphere/fluentbit-operator does not exist\"}"
  - "ks-installer 提示 fluentbit-operator 目录不存在"
