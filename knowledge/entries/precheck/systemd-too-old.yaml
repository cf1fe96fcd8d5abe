id: systemd-too-old
kind: incident
stage: precheck
certainty: likely
title:
  en: "The node's systemd is too old for the kubelet"
  zh: "节点的 systemd 版本过低，kubelet 无法启动"
explanation:
  en: "With the systemd cgroup driver, the kubelet sets a `TasksAccounting` property that early CentOS 7 builds of systemd do not have. It exits at start, so kubeadm times out waiting for it. KubeKey 4 also calls `systemctl --value`, which the systemd of EL7 does not know."
  zh: "使用 systemd cgroup 驱动时，kubelet 会设置 `TasksAccounting` 属性，而 CentOS 7 早期版本的 systemd 没有这个属性。kubelet 启动即退出，kubeadm 随之等待超时。KubeKey 4 还会调用 `systemctl --value`，EL7 的 systemd 不支持该选项。"
steps:
- en: "Update the `systemd` package on that node, restart the kubelet, and run kk again."
  zh: "在该节点上更新 `systemd` 软件包，重启 kubelet，再重新运行 kk。"
- en: "If the error is about `--value`, use a newer operating system: the maintainers do not plan to support EL7 in KubeKey 4."
  zh: "如果报错与 `--value` 有关，请换用较新的操作系统：维护者没有让 KubeKey 4 支持 EL7 的计划。"
  skip_when: kubekey < 4
signatures:
- {text: "Cannot set property TasksAccounting", weight: 0.93}
- {text: "systemctl: unrecognized option '--value'", weight: 0.85}
cues:
- {words: "tasksaccounting", weight: 0.8}
- {words: "systemd + too old|太低|过低|太老|太旧 + kubelet|$kubernetes", weight: 0.72}
phrasings:
  en:
  - "kubelet cannot set TasksAccounting"
  - "kubelet exits with an unknown property"
  - "systemd 219 is too old for the kubelet"
  - "kubelet fails only on the CentOS 7.2 node"
  - "the kubepods cgroup cannot be created, unknown property"
  - "do I need to update systemd for the kubelet"
  - "TasksAccounting is unknown to systemd"
  - "old systemd and the systemd cgroup driver"
  zh:
  - "kubelet 无法设置 TasksAccounting"
  - "kubelet 报 unknown property 后退出"
  - "systemd 219 版本太低"
  - "只有 CentOS 7.2 那台的 kubelet 起不来"
  - "创建 kubepods cgroup 提示未知属性"
  - "kubelet 需要更新 systemd 吗"
  - "systemd 不认识 TasksAccounting"
  - "systemd 太老，用不了 systemd 驱动"
causes: [kubelet-not-running, container-runtime-not-running, kubeadm-init-timeout, kubeadm-join-failed, node-not-ready]
checks:
- {use: kubelet-log}
questions:
- ask: {en: 'Does the node run CentOS 7 or RHEL 7?', zh: 节点是否是 CentOS 7 或 RHEL 7？}
commands:
- run: rpm -q systemd
  purpose: {en: Show systemd's build, zh: 查看 systemd 的版本}
  where: failing-node
  risk: read-only
  expect: {en: 219-30.el7_3.9 is known to lack the property., zh: 已知 219-30.el7_3.9 没有该属性。}
- run: sudo yum update systemd
  purpose: {en: Update systemd, zh: 更新 systemd}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/opencontainers/runc/issues/2096
- https://github.com/kubernetes/kubernetes/issues/76820
- https://github.com/kubesphere/kubekey/issues/2933
examples:
  match:
  - "kubelet[2002]: F0419 kubelet.go:1359] Failed to start ContainerManager Cannot set property TasksAccounting, or unknown property."
  - "kubelet 起不来，说是 systemd 版本太低"
