id: cgroup-v1-rejected
kind: incident
stage: runtime
certainty: confirmed
title:
  en: Kubernetes 1.35 and later refuse cgroup v1 by default
  zh: Kubernetes 1.35 及以上默认拒绝 cgroup v1
explanation:
  en: From 1.35 the kubelet exits on a host that uses cgroup v1, and kubeadm's preflight check fails. CentOS 7, Rocky 8 and other older systems boot that way.
  zh: 从 1.35 起，kubelet 在使用 cgroup v1 的主机上会直接退出，kubeadm 预检也会失败。CentOS 7、Rocky 8 等较旧的系统默认就是 v1。
steps:
- en: Use an OS that boots with cgroup v2, or choose Kubernetes 1.34 or earlier.
  zh: 换用默认启用 cgroup v2 的系统，或选择 1.34 及以下的 Kubernetes。
- en: "As a stopgap, set `failCgroupV1: false` in the kubelet configuration and skip kubeadm's SystemVerification check."
  zh: "临时办法是在 kubelet 配置中设置 `failCgroupV1: false`，并跳过 kubeadm 的 SystemVerification 检查。"
signatures:
- {text: "kubelet is configured to not run on a host using cgroup v1", weight: 0.95}
- {text: "[ERROR SystemVerification]: cgroups v1 support is deprecated", weight: 0.92}
cues:
- {words: "cgroup v1|cgroups v1|cgroupv1 + 1.35|v1.35|1.36|v1.36", weight: 0.75}
- {words: "failcgroupv1", weight: 0.65}
- {words: "1.35|v1.35|1.36|v1.36 + cgroup v2|cgroups v2 + $fail", weight: 0.65}
phrasings:
  en:
  - "kubelet will not run on cgroup v1"
  - "Kubernetes 1.35 fails on Rocky 8"
  - "cgroups v1 support is deprecated error"
  - "FailCgroupV1"
  - "new kubelet exits on an old OS"
  - "the kubelet is configured to not run on a host using cgroup v1"
  - "preflight mentions FailCgroupV1"
  - "the newest Kubernetes demands cgroup v2"
  zh:
  - "kubelet 不能在 cgroup v1 上运行"
  - "1.35 在 Rocky 8 上装不了"
  - "预检报 cgroups v1 已弃用"
  - "FailCgroupV1 怎么设"
  - "旧系统上新版 kubelet 退出"
  - "最新 k8s 提示不再支持 cgroup v1"
  - "预检让我设置 FailCgroupV1"
  - "老系统上 kubelet 要求 cgroup v2"
  - "主机是 v1 层级，kubelet 拒绝启动"
  - "1.35 预检不通过，要求迁移到 cgroups v2"
conditions:
- {when: "kubernetes < 1.35", effect: rule-out}
causes: [kubelet-not-running, kubeadm-preflight-failed, kubeadm-init-timeout, kubeadm-join-failed]
checks:
- {use: cgroups, refutes: [v2]}
- {use: kubelet-log}
sources:
- https://github.com/kubernetes/website/pull/53082
- https://github.com/kubernetes/minikube/issues/22315
- https://github.com/NVIDIA/OpenShell/pull/360
examples:
  match:
  - "kubelet[905]: \"command failed\" err=\"failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1\""
  - "在 cgroup v1 的机器上装 k8s 1.35 失败"
