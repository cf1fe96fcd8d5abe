id: container-creation-too-slow
kind: incident
stage: runtime
certainty: likely
title:
  en: "Creating a container took longer than the kubelet waits"
  zh: "创建容器的时间超过了 kubelet 的等待上限"
explanation:
  en: "The kubelet gave up after two minutes and asked again, while the first attempt still held the name. A slow disk or a hanging mount is the usual reason."
  zh: "kubelet 等待两分钟后重试，而上一次创建仍占用着名称。通常是磁盘太慢或挂载点卡住。"
steps:
- en: "Give it time, since the pod mostly starts in the end. Lighten the disk's load or use a faster disk, and look for a mount that hangs."
  zh: "先等一等，Pod 多半最终能启动。同时降低磁盘负载或换更快的磁盘，并检查是否有卡住的挂载点。"
- en: "If the name stays reserved on an idle node, restart containerd."
  zh: "如果节点空闲时名称仍被占用，请重启 containerd。"
signatures:
- {text: "failed to reserve container name", weight: 0.72}
- {text: "failed to reserve sandbox name", weight: 0.62}
phrasings:
  en:
  - "container name is reserved for another id"
  - "CreateContainerError about a reserved name"
  - "containerd cannot reserve the sandbox name"
  zh:
  - "容器名被另一个 id 占用"
  - "CreateContainerError 提示名称已保留"
  - "containerd 无法保留 sandbox 名称"
causes: [pod-stuck-creating]
checks:
- {use: "pressure", suggests: ["disk"]}
- {use: pod-events}
commands:
- run: "sudo systemctl restart containerd"
  purpose: {en: "Restart containerd", zh: "重启 containerd"}
  where: failing-node
  risk: changes
  step: 2
sources:
- https://github.com/containerd/containerd/issues/4604
- https://github.com/containerd/containerd/issues/13867
- https://github.com/amazonlinux/amazon-linux-2023/issues/1097
examples:
  match:
  - "Warning Failed kubelet Error: failed to reserve container name \"db_db-0_shop_1f2e_0\": name \"db_db-0_shop_1f2e_0\" is reserved for \"91ab\""
