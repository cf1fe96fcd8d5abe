id: installer-pod-not-running
kind: triage
stage: installer
certainty: confirmed
title:
  en: The ks-installer pod is not running
  zh: ks-installer Pod 没有运行
explanation:
  en: KubeSphere 3.x is installed by the ks-installer pod, so nothing happens until it runs. Its status and last log lines show why.
  zh: KubeSphere 3.x 由 ks-installer Pod 负责安装，它不运行就不会有任何进展。原因要看它的状态和最后几行日志。
steps:
- en: Read the pod's events, and its previous log if it crashed.
  zh: 查看该 Pod 的事件；如果发生过崩溃，再看上一次的日志。
  skip_when: kubesphere >= 4
- en: "KubeSphere 4.x has no ks-installer or ClusterConfiguration. It is installed and configured with the ks-core Helm chart."
  zh: "KubeSphere 4.x 没有 ks-installer 和 ClusterConfiguration，它通过 ks-core Helm chart 安装和配置。"
  skip_when: kubesphere < 4
signatures:
- {text: "container not found (\"installer\")", weight: 0.6}
- {text: "container \"installer\" in pod <name> is waiting to start", weight: 0.6}
- {text: "error getting GVR for kind", weight: 0.5}
- {text: "TASK_RUN Exit: program halts", weight: 0.5}
- {text: "pod ks-installer-<name> does not have a host assigned", weight: 0.5}
- {pod: ks-installer, weight: 0.55}
- {text: "FAILED - RETRYING: kubesphere-installer is ok", weight: 0.65}
- {text: "grep Running | grep ks-installer", weight: 0.6, near: [attempts]}
- {text: "Unable to initialize hook manager", weight: 0.6}
- {text: "Enable kube events for hooks error", weight: 0.5}
- {text: "failed to \"StartContainer\" for \"installer\"", weight: 0.5}
- {pod: kubesphere-installer, weight: 0.5}
cues:
- {words: "$installer + crash|crashloopbackoff|keeps restarting|won't start|not running|起不来|启动失败|无法启动|一直重启|不断重启|反复重启|$pending|containercreating", weight: 0.6}
- {words: "ks-installer + 0 available|no available replica|没有可用副本", weight: 0.65}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "ks-installer is in CrashLoopBackOff"
  - "the installer pod stays Pending"
  - "ks-installer never starts"
  - "cannot read the installer log because the container is waiting"
  - "ks-installer is stuck in ContainerCreating"
  - "I applied both manifests and the pod goes to Error"
  - "kubesphere-system has only one pod and it is 0/1"
  - "kubectl logs says container installer is waiting to start"
  - "shell-operator exits right away"
  - "the installer's restart count keeps rising"
  - "there is no installer log at all"
  - "the ks-installer Deployment has no available replica"
  - "the installer container exits after a few lines"
  - "the installer container exits and restarts over and over"
  - "the ks-installer deployment has no available replica"
  zh:
  - "ks-installer 起不来"
  - "ks-installer 一直 Pending"
  - "安装器 Pod 反复重启"
  - "ks-installer 卡在 ContainerCreating"
  - "找不到 installer 容器"
  - "apply 完 ks-installer 就是 Error"
  - "kubesphere-system 下只有一个 Pod 还没起来"
  - "看日志提示容器还在等待启动"
  - "shell-operator 一启动就退出"
  - "ks-installer 重启次数一直涨"
  - "安装器一行日志都没有"
  - "ks-installer 一直 0/1"
  - "安装器的容器跑几秒就挂"
causes: [installer-wait-hang, pod-crash-loop, pod-pending]
checks:
- {use: failing-pods}
- {use: pod-events}
- {use: installer-log}
questions:
- ask: {en: "If this is KubeSphere 4.x, which has no ks-installer, what fails?", zh: "如果是 KubeSphere 4.x（它没有 ks-installer），失败的是什么？"}
  skip_when: kubesphere < 4
  answers:
  - {en: "ks-core or its pods", zh: "ks-core 或它的 Pod", points_to: [ks-core-install-timeout]}
  - {en: "An extension", zh: "某个扩展组件", points_to: [extension-stuck-installing]}
sources:
- https://github.com/kubesphere/ks-installer/issues/1033
- https://github.com/kubesphere/ks-installer/issues/1105
- https://github.com/kubesphere/kubesphere/issues/2298
- https://github.com/kubesphere/kubesphere/issues/1537
- https://github.com/kubesphere/ks-installer/issues/1398
examples:
  match:
  - "error: unable to upgrade connection: container not found (\"installer\")"
  - ks-installer 起不来
