id: pod-stuck-creating
kind: triage
stage: installer
certainty: confirmed
title:
  en: A pod is stuck in ContainerCreating
  zh: Pod 卡在 ContainerCreating
explanation:
  en: The pod has a node but is waiting for its network, a volume or an image. Its events say which.
  zh: Pod 已分配到节点，但还在等待网络、存储卷或镜像。具体是哪一项，看它的事件。
steps:
- en: Read the last Warning in the pod's events.
  zh: 查看 Pod 事件中最后一条 Warning。
signatures:
- {text: "Failed to create pod sandbox", weight: 0.5}
- {text: "Failed create pod sandbox", weight: 0.5}
- {text: "Unable to attach or mount volumes", weight: 0.45}
- {status: [ContainerCreating], weight: 0.35}
- {text: "Unable to mount volumes for pod", weight: 0.5}
- {text: "timeout expired waiting for volumes to attach", weight: 0.5}
- {text: "MountVolume.SetUp failed for volume", weight: 0.45}
- {text: "MountVolume.MountDevice failed for volume", weight: 0.5}
- {text: "AttachVolume.Attach failed for volume", weight: 0.5}
- {text: "not found in the list of registered CSI drivers", weight: 0.55}
- {text: "Multi-Attach error for volume", weight: 0.55}
- {text: "networkPlugin cni failed to set up pod", weight: 0.45}
- {text: "failed to setup network for sandbox", weight: 0.45}
- {status: ["CreateContainerConfigError", "CreateContainerError"], weight: 0.45}
- {text: "CreateContainerConfigError", weight: 0.45}
cues:
- {words: "containercreating|容器创建中", weight: 0.55}
phrasings:
  en:
  - "pods are stuck in ContainerCreating"
  - "failed to create pod sandbox"
  - "FailedMount on a pod"
  - "the pod has been creating for an hour"
  - "unable to attach or mount volumes"
  - "the pods have a node but never get an IP"
  - "FailedCreatePodSandBox repeats in the events"
  - "Unable to attach or mount volumes"
  - "coredns has been creating for an hour"
  - "SandboxChanged over and over"
  - "new pods on one worker never start"
  - "there are no logs as the container is not created yet"
  - "everything stays at 0/1 ContainerCreating"
  - "the container is waiting to start: ContainerCreating"
  zh:
  - "Pod 一直 ContainerCreating"
  - "创建 sandbox 失败"
  - "Pod 挂载卷失败"
  - "容器一直在创建中"
  - "挂载存储卷超时"
  - "Pod 一直处于创建中"
  - "事件里反复出现创建沙箱失败"
  - "提示挂载卷超时"
  - "coredns 卡在 ContainerCreating"
  - "容器组拿不到 IP"
  - "某个节点上新 Pod 都建不出来"
  - "容器还没创建所以没日志"
  - "一直 SandboxChanged"
  - "pod 已经调度但容器一直建不出来"
causes: [installer-wait-hang, helm-wait-timeout, installer-pod-not-running]
checks:
- {use: pod-events, suggests: [sandbox, mount]}
- {use: failing-pods, suggests: [creating]}
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/debug/debug-application/debug-pods.md
examples:
  match:
  - 好几个 pod 一直是 ContainerCreating
