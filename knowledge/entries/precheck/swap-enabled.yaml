id: swap-enabled
kind: incident
stage: precheck
certainty: confirmed
title:
  en: Swap is on, so the kubelet will not start
  zh: swap 没有关闭，kubelet 无法启动
explanation:
  en: By default the kubelet refuses to run with swap on. KubeKey turns it off and edits `/etc/fstab`, but zram or a systemd swap unit can bring it back at the next boot.
  zh: kubelet 默认在开启 swap 时拒绝运行。KubeKey 会关闭 swap 并修改 `/etc/fstab`，但 zram 或 systemd 的 swap 单元可能在重启后再次启用它。
steps:
- en: Turn swap off and restart the kubelet.
  zh: 关闭 swap 并重启 kubelet。
  tried: swapoff
- en: Comment out swap in `/etc/fstab`, and disable any zram service or systemd swap unit.
  zh: 注释掉 `/etc/fstab` 中的 swap，并禁用 zram 服务或 systemd swap 单元。
signatures:
- {text: "running with swap on is not supported", weight: 0.92, not_near: ["WARNING Swap"]}
- {text: "running with swap on is not supported, please disable swap! or set", weight: 0.92}
- {text: "[ERROR Swap]", weight: 0.9, near: ["preflight"]}
cues:
- {words: "swap|交换分区 + kubelet|kubeadm + $fail|$crash + !$off", weight: 0.65}
- {words: "swap|交换分区 + $reboot + back|again|又", weight: 0.6}
- {words: "swap|交换分区 + must|have to|need to|必须|一定要|需要|要不要 + $off|关", weight: 0.7}
phrasings:
  en:
  - "kubelet fails because swap is on"
  - "swap came back after a reboot"
  - "preflight error about swap"
  - "forgot to disable swap"
  - "zram keeps the kubelet down"
  - "running with swap on is not supported"
  - "the kubelet suggests fail-swap-on false"
  - "I must run swapoff after every boot"
  - "must swap be off before installing"
  - "can I leave swap on"
  zh:
  - "swap 没关 kubelet 起不来"
  - "重启后 swap 又开了"
  - "预检提示 swap 错误"
  - "忘了关交换分区"
  - "zram 导致 kubelet 失败"
  - "kubelet 日志让我禁用 swap"
  - "每次开机都要 swapoff 才正常"
  - "交换空间没关干净"
  - "zram 又把虚拟内存打开了"
  - "安装前必须关闭 swap 吗"
  - "k8s 节点可以不关交换分区吗"
conditions:
- {when: "swap_gb > 0", effect: raise}
causes: [kubelet-not-running, kubeadm-preflight-failed, kubeadm-init-timeout, kubeadm-join-failed, node-not-ready, apiserver-connection-refused, cluster-dns-failure]
checks:
- {use: swap, proves: [active], refutes: [inactive], given: ["kubelet-state:down"]}
- {use: kubelet-log}
commands:
- run: sudo swapoff -a && sudo systemctl restart kubelet
  purpose: {en: Turn swap off now, zh: 立即关闭 swap}
  where: failing-node
  risk: changes
  step: 1
- run: sudo sed -i.bak '/^[^#].*\sswap\s/s/^/#/' /etc/fstab
  purpose: {en: Keep swap off after a reboot, zh: 重启后保持 swap 关闭}
  where: failing-node
  risk: changes
  step: 2
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubernetes/website/blob/0135d3642ba14f568ea6de35e9fa232efcfa1fc9/content/en/docs/setup/production-environment/tools/kubeadm/install-kubeadm.md
- https://github.com/kubernetes/kubernetes/blob/0023c4112b2080131683f5e869e7ee5d32bfef5d/cmd/kubeadm/app/preflight/checks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/templates/init_script.go
examples:
  match:
  - "kubelet[812]: \"command failed\" err=\"failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false\""
  - "重启后 swap 又开了，kubelet 起不来"
