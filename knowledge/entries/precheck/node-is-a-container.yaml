id: node-is-a-container
kind: incident
stage: precheck
certainty: likely
title:
  en: "The node is a restricted container, such as LXC"
  zh: "节点是 LXC 之类的受限容器"
explanation:
  en: "The kubelet reads `/dev/kmsg` and writes kernel settings under `/proc/sys`. An LXC or LXD container allows neither by default, so the kubelet exits at start."
  zh: "kubelet 需要读取 `/dev/kmsg`，并写入 `/proc/sys` 下的内核参数。LXC 或 LXD 容器默认都不允许，kubelet 一启动就会退出。"
steps:
- en: "Use a full VM or a physical machine as the node."
  zh: "请改用完整的虚拟机或物理机作为节点。"
- en: "If it must be a container, its host has to pass in `/dev/kmsg` and allow those settings. That weakens the container's isolation."
  zh: "如果必须用容器，需要由宿主机传入 `/dev/kmsg` 并放开这些参数，这会削弱容器的隔离性。"
signatures:
- {text: "open /dev/kmsg: no such file or directory", weight: 0.88, near: ["failed to create kubelet", "Failed to start OOM watcher"]}
- {text: "open /dev/kmsg: operation not permitted", weight: 0.65, near: ["failed to create kubelet"]}
- {text: "open /proc/sys/<name>: permission denied", weight: 0.82, near: ["Failed to start ContainerManager"]}
- {text: "open /proc/sys/<name>: read-only file system", weight: 0.82, near: ["Failed to start ContainerManager"]}
- {text: "ip_unprivileged_port_start file: reopen fd <n>: permission denied", weight: 0.85, generic: true}
cues:
- {words: "lxc|lxd|openvz + kubelet|kubeadm|$kubekey + $fail|$crash", weight: 0.65}
phrasings:
  en:
  - "kubelet cannot open /dev/kmsg"
  - "kubelet exits inside LXC"
  - "installing in an LXD container fails"
  - "nodes are Proxmox LXC containers"
  - "kubelet may not write /proc/sys"
  - "overcommit_memory permission denied"
  - "kubelet fails in an unprivileged container"
  - "OOM watcher cannot start without kmsg"
  zh:
  - "kubelet 打不开 /dev/kmsg"
  - "LXC 里 kubelet 启动就退出"
  - "在 LXD 容器里装不上"
  - "节点是 PVE 的 LXC 容器"
  - "kubelet 写不了 /proc/sys"
  - "overcommit_memory 没有权限"
  - "非特权容器里 kubelet 报错"
  - "提示 kmsg 不存在"
causes: [kubelet-not-running, kubeadm-init-timeout, kubeadm-join-failed, pod-stuck-creating]
checks:
- {use: container-host, suggests: [container], refutes: [machine]}
- {use: kubelet-log}
sources:
- https://github.com/canonical/lxd/issues/6013
- https://github.com/k0sproject/k0s/issues/744
- https://github.com/kubernetes/kubernetes/issues/80633
- https://github.com/kubernetes-sigs/kind/issues/455
- https://github.com/opencontainers/runc/issues/4972
examples:
  match:
  - "failed to run Kubelet: failed to create kubelet: open /dev/kmsg: no such file or directory"
  - "在 LXC 里用 kk 安装，kubelet 起不来，提示 kmsg 不存在"
  - "kubelet[611]: \"Failed to start ContainerManager\" err=\"open /proc/sys/kernel/panic: read-only file system\""
