id: kubesphere-config-missing
kind: incident
stage: installer
certainty: likely
title:
  en: The installer stopped before it created kubesphere-config
  zh: 安装器在创建 kubesphere-config 之前就中断了
explanation:
  en: ks-apiserver and ks-controller-manager mount the kubesphere-config ConfigMap, which the installer writes after it has created them. They wait in ContainerCreating until then. If that lasts, an earlier installer task has failed, and that failure is the one to fix.
  zh: ks-apiserver 和 ks-controller-manager 要挂载 kubesphere-config，而安装器在创建它们之后才写入这个 ConfigMap，在此之前它们会停在 ContainerCreating。如果一直如此，说明安装器前面的任务失败了，应先解决那个错误。
steps:
- en: Find the last failed task in the installer log and fix it, then run the installer again. Do not write the ConfigMap by hand.
  zh: 在安装器日志中找到最后失败的任务并修复，然后重新运行安装器。不要手工创建该 ConfigMap。
signatures:
- {text: "configmap \"kubesphere-config\" not found", weight: 0.75, not_near: ["Started container"]}
- {text: "configmaps \"kubesphere-config\" not found", weight: 0.7}
- {text: "unmounted volumes=[kubesphere-config]", weight: 0.4}
- {pod: ks-apiserver, status: [ContainerCreating], weight: 0.3}
cues:
- {words: "kubesphere-config + $missing", weight: 0.72}
- {words: "ks-apiserver|ks-controller-manager + containercreating", weight: 0.5}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "kubesphere-config configmap not found"
  - "ks-apiserver is stuck in ContainerCreating"
  - "ks-controller-manager cannot mount its config"
  - "FailedMount for kubesphere-config"
  - "the console runs but ks-apiserver is never created"
  - "MountVolume.SetUp failed for volume kubesphere-config"
  - "the console runs but the API and controller pods wait for a ConfigMap"
  - "kubesphere-system has no kubesphere-config"
  zh:
  - "找不到 kubesphere-config"
  - "ks-apiserver 一直 ContainerCreating"
  - "ks-controller-manager 挂载配置失败"
  - "kubesphere-config 挂载超时"
  - "没有生成 kubesphere-config 配置"
  - "ks-apiserver 挂载 kubesphere-config 失败"
  - "console 起来了，另外两个一直在创建中"
  - "事件提示 configmap 不存在"
  - "kubesphere-config 没生成"
causes: [controller-manager-down, ks-apiserver-down, ks-core-pods-not-ready, pod-stuck-creating]
checks:
- {use: pod-events}
- {use: ks-apiserver-log}
see_also: [howto-rerun-installer]
questions:
- ask: {en: "Did the installer stop at a failed task?", zh: "安装器是否停在了某个失败的任务上？"}
commands:
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix", zh: "修复后重新运行安装器"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/config/tasks/main.yaml
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/controller/installRunner.py
examples:
  match:
  - "Warning FailedMount kubelet MountVolume.SetUp failed for volume \"kubesphere-config\" : configmap \"kubesphere-config\" not found"
  - ks-apiserver cannot start because the kubesphere-config configmap is missing
  no_match:
  - "Warning FailedMount 30m kubelet MountVolume.SetUp failed for volume \"config\" : configmap \"kubesphere-config\" not found\nNormal Started 27m kubelet Started container ks-apiserver"
