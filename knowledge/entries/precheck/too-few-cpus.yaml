id: too-few-cpus
kind: incident
stage: precheck
certainty: confirmed
title:
  en: The control-plane node has only one CPU
  zh: 控制平面节点只有 1 个 CPU
explanation:
  en: kubeadm refuses to create a control plane with fewer than 2 CPUs. KubeKey also asks for 2 per node, and that covers only a minimal KubeSphere.
  zh: CPU 少于 2 个时，kubeadm 会拒绝创建控制平面。KubeKey 也要求每个节点至少 2 核，而且这只够最小化安装 KubeSphere。
steps:
- en: Give the machine at least 2 vCPUs, restart it, and run kk again.
  zh: 给机器分配至少 2 个 vCPU，重启后重新运行 kk。
signatures:
- {text: "ERROR NumCPU", weight: 0.95, near: ["available CPUs"]}
- {text: "the number of available CPUs 1 is less than the required 2", weight: 0.93, not_near: ["WARNING NumCPU"]}
cues:
- {words: "numcpu + $fail", weight: 0.7}
- {words: "one cpu|1 cpu|single core|1 core|1 vcpu|单核 + kubeadm|preflight|预检|初始化 + $fail", weight: 0.6}
- {words: "1核|1 核|一核|单核|single vcpu|one core + $install + $fail", weight: 0.55}
- {words: "cpu 数量|cpu 核数|cpu count|processor count|number of cpus + preflight|预检|kubeadm + $insufficient|$fail", weight: 0.75}
phrasings:
  en:
  - "NumCPU preflight error"
  - "kubeadm wants 2 CPUs"
  - "my VM has one core and init fails"
  - "available CPUs is less than required"
  - "single vCPU master"
  - "the number of available CPUs 1 is less than the required 2"
  - "the smallest cloud instance fails preflight on processors"
  - "I gave the VM a single vCPU"
  - "preflight stops on the processor count"
  zh:
  - "预检报 NumCPU"
  - "kubeadm 要求 2 核"
  - "虚拟机单核初始化失败"
  - "CPU 数量不满足要求"
  - "master 只有一个 CPU"
  - "提示可用 CPU 数 1 小于 2"
  - "1 核的云主机初始化不了"
  - "虚拟机只分了一个处理器"
  - "预检提示 CPU 数量不够"
conditions:
- {when: "cores < 2", effect: suggests}
causes: [kubeadm-preflight-failed, kubeadm-init-timeout, kubeadm-join-failed, insufficient-cpu]
checks:
- {use: cpus, proves: [one], refutes: [several], given: ["node-role:bare", "node-role:prepared"]}
see_also: [howto-requirements]
sources:
- https://github.com/kubernetes/website/blob/0135d3642ba14f568ea6de35e9fa232efcfa1fc9/content/en/docs/setup/production-environment/tools/kubeadm/install-kubeadm.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/README.md
- https://github.com/hobby-kube/guide/issues/70
examples:
  match:
  - "error execution phase preflight: [preflight] Some fatal errors occurred:\n[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2"
  - "kubeadm fails with a NumCPU error on my VM"
