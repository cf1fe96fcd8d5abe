id: cilium-kernel-too-old
kind: incident
stage: network
certainty: confirmed
title:
  en: The kernel is too old for Cilium
  zh: 内核版本过低，无法运行 Cilium
explanation:
  en: Cilium depends on eBPF features that old kernels lack. KubeKey 4 installs Cilium 1.18 or later for Kubernetes 1.30 and later, which needs kernel 5.10. Cilium 1.16 needs 5.4 and 1.13 needs 4.19.57. RHEL 8.10's 4.18 counts as equivalent.
  zh: Cilium 依赖旧内核没有的 eBPF 特性。KubeKey 4 为 Kubernetes 1.30 及以上安装 Cilium 1.18 或更新版本，要求内核 5.10。Cilium 1.16 要求 5.4，1.13 要求 4.19.57。RHEL 8.10 的 4.18 视为等效。
steps:
- en: 'Upgrade every node''s kernel to 5.10 or later, or create the cluster with Calico: `cni.type: calico` in KubeKey 4, `network.plugin: calico` in KubeKey 3.'
  zh: '把每个节点的内核升级到 5.10 或更新，或改用 Calico 创建集群：KubeKey 4 为 `cni.type: calico`，KubeKey 3 为 `network.plugin: calico`。'
signatures:
- {text: "kernel version: NOT OK", weight: 0.92}
- {text: "minimal supported kernel version is", weight: 0.7}
- {text: "BPF NodePort services needs kernel", weight: 0.7}
- {pod: cilium, status: [CrashLoopBackOff, "Init:CrashLoopBackOff", "Init:Error"], weight: 0.45}
- {text: "failed while reinitializing datapath", weight: 0.45}
- {text: "Cannot initialise BPF perf ring buffer", weight: 0.45}
cues:
- {words: "cilium + $kernel + $fail|$crash|old|低", weight: 0.7}
- {words: "cilium + $crash", weight: 0.45}
phrasings:
  en:
  - "cilium crashes on CentOS 7"
  - "cilium says the kernel version is not OK"
  - "cilium agent will not start on 3.10"
  - "the install fails when I choose cilium"
  - "cilium BPF errors on an old kernel"
  - "the cilium agent fails its BPF requirements check"
  - "minimal supported kernel version error from cilium"
  - "eBPF programs do not load"
  zh:
  - "CentOS 7 上 cilium 起不来"
  - "cilium 提示内核版本太低"
  - "3.10 内核装 cilium 失败"
  - "网络插件选 cilium 后节点不就绪"
  - "cilium 报 BPF 错误"
  - "网络插件选 cilium 后 agent 起不来，提示内核版本"
  - "bpf 检查不通过"
  - "3.10 内核跑不了 cilium"
  - "eBPF 程序加载失败"
conditions:
- {when: "kernel < 4.9", effect: raise}
- {when: "kernel >= 5.10", effect: lower}
- {when: "cni == cilium and kernel < 4.9", effect: suggests}
causes: [cni-not-initialized, node-not-ready, pod-crash-loop, installer-wait-hang]
checks:
- {use: pod-logs}
questions:
- ask: {en: 'Is the kernel older than 5.10, on a system other than RHEL 8.10 or a rebuild of it?', zh: 内核是否低于 5.10，且系统不是 RHEL 8.10 或其衍生版？}
  yes_when: kernel < 4.18
  no_when: kernel >= 5.10
commands:
- run: kubectl get node -o wide; kubectl -n kube-system logs ds/cilium --tail=20
  purpose: {en: "Show the kernels and Cilium's complaint", zh: "查看内核版本和 Cilium 的报错"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: 3.10 under KERNEL-VERSION.", zh: "异常：KERNEL-VERSION 为 3.10。"}
sources:
- https://github.com/rancher/rke2/issues/3571
- https://github.com/cilium/cilium/pull/23951
- https://github.com/cilium/cilium/pull/36386
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/defaults/vars/v1.30.yaml
- https://github.com/cilium/cilium/blob/00c88111b78be84b2bb583ad20634819e94abd09/Documentation/operations/system_requirements.rst
examples:
  match:
  - "level=fatal msg=\"kernel version: NOT OK: minimal supported kernel version is >=4.8.0; kernel version that is running is: 3.10.0\" subsys=linux-datapath"
  - Cilium crashes on my nodes, is the 3.10 kernel too old?
