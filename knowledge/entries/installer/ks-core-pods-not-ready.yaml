id: ks-core-pods-not-ready
kind: incident
stage: installer
certainty: likely
title:
  en: The installer gave up waiting for ks-console or ks-apiserver
  zh: 安装器等待 ks-console 或 ks-apiserver 超时
explanation:
  en: The installer's last step waits a limited time for these two pods to be Running. It fails when their images are still downloading, or they cannot be scheduled or created. The rest of the install may be complete.
  zh: 安装器的最后一步会在限定时间内等待这两个 Pod 进入 Running。镜像还没下载完、无法调度或无法创建时，这一步就会失败，而其余部分可能已经装好了。
steps:
- en: "Wait until ks-console and ks-apiserver are Running, then run the installer again to get the welcome message."
  zh: "等 ks-console 和 ks-apiserver 都变为 Running，再重新运行安装器以得到欢迎信息。"
- en: "If they do not start, fix what their events name."
  zh: "如果它们起不来，请解决事件中指出的问题。"
signatures:
- {text: "Failed to ansible-playbook result-info.yaml", weight: 0.75}
- {text: "error looking up service account kubesphere-system/kubesphere", weight: 0.5}
- {text: "FAILED - RETRYING: KubeSphere | Waiting for ks-console", weight: 0.7, unless: ["Welcome to KubeSphere"]}
- {text: "FAILED - RETRYING: KubeSphere | Waiting for ks-apiserver", weight: 0.7, unless: ["Welcome to KubeSphere"]}
- {text: "FAILED - RETRYING: KubeSphere | Waiting for ks-account", weight: 0.55, unless: ["Welcome to KubeSphere"]}
- {text: "Error creating: pods \"ks-<name>\" is forbidden", weight: 0.55}
cues:
- {words: "waiting for ks-console|waiting for ks-apiserver|result-info", weight: 0.7}
- {words: "$stuck + collecting installation results", weight: 0.55}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "the installer keeps retrying Waiting for ks-console"
  - "Failed to ansible-playbook result-info.yaml"
  - "all tasks succeed but there is no welcome message"
  - "stuck at Collecting installation results"
  - "waiting for ks-apiserver runs out of retries"
  - "the log counts down retries for ks-apiserver at the very end"
  - "every component is successful and then the last playbook errors"
  - "it stops after Collecting installation results"
  zh:
  - "一直重试 Waiting for ks-console"
  - "最后报 result-info.yaml 失败"
  - "任务都成功了但没有欢迎信息"
  - "卡在 Collecting installation results"
  - "等待 ks-apiserver 重试次数用完"
  - "各组件都成功了，最后等 ks-console 超时"
  - "result-info 那步失败"
  - "收集安装结果之后没输出"
  - "Waiting for ks-apiserver 重试 30 次"
causes: [installer-wait-hang, installer-task-failed]
see_also: [howto-rerun-installer]
checks:
- {use: installer-log}
questions:
- ask: {en: "What state are ks-console and ks-apiserver in?", zh: "ks-console 和 ks-apiserver 处于什么状态？"}
  answers:
  - {en: "ImagePullBackOff", zh: "镜像拉取失败", points_to: [image-pull-failed], output: ["ImagePullBackOff", "ErrImagePull"]}
  - {en: "Pending", zh: "Pending", points_to: [pod-pending], output: ["Pending"]}
  - {en: "Crashing", zh: "反复崩溃", points_to: [ks-apiserver-down], output: ["CrashLoopBackOff"]}
  - {en: "Running now", zh: "现在已是 Running", points_to: [ks-core-pods-not-ready]}
commands:
- run: kubectl -n kubesphere-system get deploy,pod; kubectl -n kubesphere-system get events --field-selector type=Warning | tail
  purpose: {en: "See what holds the pods up", zh: "查看 Pod 被什么卡住"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: every deployment is ready.", zh: "正常：所有 Deployment 都已就绪。"}
  step: 2
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix", zh: "修复后重新运行安装器"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/check-result/tasks/main.yaml
- https://github.com/kubesphere/ks-installer/issues/136
- https://github.com/kubesphere/kubesphere/issues/5414
examples:
  match:
  - "Collecting installation results ...\nFailed to ansible-playbook result-info.yaml"
  - 安装日志停在 Waiting for ks-console 不动了
