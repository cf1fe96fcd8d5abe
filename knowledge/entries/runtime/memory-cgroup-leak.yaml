id: memory-cgroup-leak
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "An old kernel has leaked its memory cgroups"
  zh: "旧内核的 memory cgroup 泄漏"
explanation:
  en: "An old kernel, such as the 3.10 of CentOS 7 and RHEL 7, leaks memory cgroups when kernel memory accounting is on. In the end no new pod can be created, although memory and disk are free."
  zh: "旧内核（如 CentOS 7 和 RHEL 7 的 3.10）在开启内核内存记账时会泄漏 memory cgroup，最终即使内存和磁盘都充足，也无法创建新 Pod。"
steps:
- en: "Reboot the node. That clears the leak for a while."
  zh: "重启该节点，可以暂时恢复。"
- en: "Add `cgroup.memory=nokmem` to `GRUB_CMDLINE_LINUX` in `/etc/default/grub`, regenerate GRUB's configuration and reboot. Early 3.10 builds may need a kernel update too."
  zh: "在 `/etc/default/grub` 的 `GRUB_CMDLINE_LINUX` 中加入 `cgroup.memory=nokmem`，重新生成 GRUB 配置并重启。较早的 3.10 内核可能还需要升级。"
signatures:
- {text: "mkdir /sys/fs/cgroup/memory/<...>: cannot allocate memory", weight: 0.92, generic: true}
- {text: "mkdir /sys/fs/cgroup/memory/<...>: no space left on device", weight: 0.95, generic: true}
- {text: "SLUB: Unable to allocate memory on node", weight: 0.6, generic: true}
- {text: "SLUB: Unable to allocate memory on node", weight: 0.8, needs: ["no space left on device"]}
cues:
- {words: "kmem|nokmem|cgroup + leak|泄漏|泄露", weight: 0.75}
phrasings:
  en:
  - "cannot allocate memory creating a cgroup"
  - "mkdir under /sys/fs/cgroup/memory fails"
  - "kmem leak on kernel 3.10"
  - "unable to ensure pod container exists"
  - "memory cgroups are leaking"
  - "FailedCreatePodContainer until the node is rebooted"
  - "do I need cgroup.memory=nokmem"
  - "cgroup mkdir says no space left"
  zh:
  - "创建 cgroup 时提示无法分配内存"
  - "在 /sys/fs/cgroup/memory 下 mkdir 失败"
  - "3.10 内核 kmem 泄漏"
  - "事件里是 unable to ensure pod container exists"
  - "memory cgroup 泄露"
  - "FailedCreatePodContainer，重启节点才恢复"
  - "要不要加 cgroup.memory=nokmem"
  - "创建 cgroup 目录提示没有空间"
causes: [pod-stuck-creating, disk-full]
questions:
- ask: {en: 'Does the node run an old kernel, such as 3.10 or 4.4?', zh: 节点的内核是否较旧（如 3.10 或 4.4）？}
  no_when: kernel >= 5.0
commands:
- run: uname -r; cat /proc/cmdline
  purpose: {en: See the kernel and its parameters, zh: 查看内核及启动参数}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: 3.10, and no cgroup.memory=nokmem.', zh: 异常：3.10 内核，且没有 cgroup.memory=nokmem。}
- run: sudo grubby --update-kernel=ALL --args=cgroup.memory=nokmem
  purpose: {en: Add the option to the installed kernels, zh: 为已安装的内核加上该参数}
  where: failing-node
  risk: changes
  step: 2
sources:
- https://github.com/docker/for-linux/issues/841
- https://github.com/rootsongjc/kubernetes-handbook/issues/313
examples:
  match:
  - "Containers fail to start with \"no space left on device\" but df shows room. dmesg:\nSLUB: Unable to allocate memory on node -1 (gfp=0x8020)"
  - "Warning FailedCreatePodContainer kubelet unable to ensure pod container exists: mkdir /sys/fs/cgroup/memory/kubepods/besteffort/pod12: cannot allocate memory"
  - "Warning FailedCreatePodContainer kubelet mkdir /sys/fs/cgroup/memory/kubepods/besteffort/pod12: no space left on device"
