id: cpu-lacks-x86-64-v2
kind: incident
stage: precheck
certainty: confirmed
title:
  en: "The CPU lacks instructions that an image needs"
  zh: "CPU 缺少镜像所需的指令集"
explanation:
  en: "Some newer images are built for x86-64-v2 and exit at once on a CPU without it. In a virtual machine the cause is usually a generic CPU model, such as kvm64, that hides the real one."
  zh: "一些较新的镜像按 x86-64-v2 编译，在不支持的 CPU 上会立即退出。虚拟机里通常是因为使用了 kvm64 之类的通用 CPU 型号，屏蔽了真实 CPU 的能力。"
steps:
- en: "In the hypervisor, set the VM's CPU type to `host`, then power it off and on."
  zh: "在虚拟化平台把虚拟机的 CPU 类型改为 `host`，然后关机再开机。"
- en: "On old hardware, use an older release of that component."
  zh: "如果是旧硬件，请改用该组件的旧版本。"
signatures:
- {text: "CPU does not support x86-64-v2", weight: 0.92, generic: true}
- {text: "CPU does not support x86-64-v3", weight: 0.9, generic: true}
- {text: "can only be run on AMD64 processors with v2 microarchitecture support", weight: 0.9, generic: true}
cues:
- {words: "x86-64-v2|x86-64-v3|kvm64|qemu64 + $fail|$unsupported|$crash", weight: 0.8}
phrasings:
  en:
  - "Fatal glibc error about the CPU"
  - "pod exits on a Proxmox VM"
  - "calico init container says the CPU is unsupported"
  - "opensearch dies with x86-64-v2"
  - "kvm64 CPU and crashing pods"
  - "old processor cannot run the image"
  - "v2 microarchitecture required"
  - "works on bare metal but not in the VM"
  zh:
  - "容器报 Fatal glibc error"
  - "PVE 虚拟机里 Pod 一启动就退出"
  - "calico 提示 CPU 不支持"
  - "opensearch 报 x86-64-v2"
  - "CPU 类型是 kvm64，Pod 起不来"
  - "老 CPU 跑不了这个镜像"
  - "提示需要 v2 微架构"
  - "CPU 指令集不兼容"
causes: [pod-crash-loop, calico-node-not-ready, log-store-unavailable, node-not-ready, helm-wait-timeout]
checks:
- {use: cpu-level, suggests: [lacking]}
- {use: pod-logs}
sources:
- https://github.com/kubesphere/kubesphere/issues/6341
- https://github.com/kubesphere/kubekey/issues/2859
- https://github.com/Finsys/dockhand/issues/119
examples:
  match:
  - "kubectl logs opensearch-cluster-data-0\nFatal glibc error: CPU does not support x86-64-v2"
  - "Pod 起不来，说 CPU 不支持 x86-64-v2"
