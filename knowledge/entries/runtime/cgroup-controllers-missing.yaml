id: cgroup-controllers-missing
kind: incident
stage: runtime
certainty: confirmed
title:
  en: The kubelet cannot find the cgroups it needs
  zh: kubelet 找不到所需的 cgroup
explanation:
  en: Old Kubernetes releases understand only cgroup v1, while recent distributions boot with v2. On some boards and kernels, the memory controller is switched off instead.
  zh: 较旧的 Kubernetes 只支持 cgroup v1，而新的发行版默认使用 v2。另一种情况是某些开发板或内核关闭了 memory 控制器。
steps:
- en: On a cgroup v2 system, install a newer Kubernetes, or boot with `systemd.unified_cgroup_hierarchy=0`.
  zh: 在 cgroup v2 系统上，请安装更新的 Kubernetes，或在内核启动参数中加入 `systemd.unified_cgroup_hierarchy=0`。
- en: If the error names one controller, enable it on the kernel command line, such as `cgroup_enable=memory`, and reboot.
  zh: 如果报错只指出某一个控制器，请在内核启动参数中启用它（如 `cgroup_enable=memory`）并重启。
signatures:
- {text: "missing required cgroups", weight: 0.9}
- {text: "mountpoint for cpu not found", weight: 0.88}
- {text: "Following Cgroup subsystem not mounted", weight: 0.9}
- {text: "CGROUPS_MEMORY: missing", weight: 0.85}
- {text: "cgroup mountpoint does not exist", weight: 0.8, generic: true}
- {text: "Devices cgroup isn't mounted", weight: 0.8, generic: true}
- {text: "failed to find subsystem mount for required subsystem", weight: 0.85}
- {text: "root container [kubepods] doesn't exist", weight: 0.6}
- {text: "cgroups: cannot find cgroup mount destination", weight: 0.65, generic: true}
- {text: "failed to find memory cgroup", weight: 0.65}
cues:
- {words: "cgroup + $missing|not mounted|未挂载 + !driver", weight: 0.7}
- {words: "cgroup v2|cgroupv2|cgroup2 + $fail|$crash", weight: 0.5}
phrasings:
  en:
  - "missing required cgroups memory"
  - "mountpoint for cpu not found"
  - "old Kubernetes on a cgroup v2 system"
  - "Raspberry Pi memory cgroup is off"
  - "cgroup subsystem not mounted"
  - "CGROUPS_MEMORY is shown as missing on my Pi"
  - "the kubelet fails to start ContainerManager over a cgroup mount"
  - "an old release will not run with the unified hierarchy"
  zh:
  - "提示缺少 memory cgroup"
  - "找不到 cpu 的挂载点"
  - "旧版 k8s 不支持 cgroup v2"
  - "树莓派没开内存 cgroup"
  - "cgroup 子系统未挂载"
  - "树莓派预检显示 CGROUPS_MEMORY missing"
  - "kubelet 找不到 cpu 的挂载点"
  - "新系统默认 cgroup v2，老 k8s 起不来"
  - "内存 cgroup 没启用"
causes: [kubelet-not-running, kubeadm-preflight-failed, kubeadm-init-timeout, kubeadm-join-failed, container-runtime-not-running, node-not-ready]
checks:
- {use: cgroups, proves: [missing]}
- {use: kubelet-log}
- {use: cgroups, suggests: [v2]}
questions:
- ask: {en: "Does the error say that a cgroup is missing or not mounted?", zh: "报错是否说某个 cgroup 缺失或未挂载？"}
sources:
- https://github.com/kubernetes/kubernetes/issues/88211
- https://github.com/kubernetes/website/pull/19632
- https://github.com/kubernetes-retired/kube-deploy/issues/272
examples:
  match:
  - "[ERROR SystemVerification]: missing required cgroups: memory"
  - "kubelet says a cgroup is not mounted"
  no_match:
  - "[WARNING SystemVerification]: missing optional cgroups: hugetlb"
