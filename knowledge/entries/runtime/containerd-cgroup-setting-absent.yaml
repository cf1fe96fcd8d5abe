id: containerd-cgroup-setting-absent
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "KubeKey finds no `SystemdCgroup` in containerd's settings"
  zh: "KubeKey 在 containerd 配置中找不到 `SystemdCgroup`"
explanation:
  en: "KubeKey 3.0.7 and earlier read the cgroup driver by searching `containerd config dump` for `SystemdCgroup`, and stop if it is not there. A containerd that was installed before, such as Debian 11's 1.4, may not print that key."
  zh: "KubeKey 3.0.7 及更早版本通过在 `containerd config dump` 的输出中查找 `SystemdCgroup` 来判断 cgroup 驱动，找不到就报错退出。事先装好的 containerd（如 Debian 11 的 1.4）可能不会输出这一项。"
steps:
- en: "On a new node, remove the existing containerd so that KubeKey installs and configures its own."
  zh: "如果是新节点，卸载已有的 containerd，让 KubeKey 自己安装和配置。"
- en: "Or use KubeKey 3.0.8 or later, which takes a missing key to mean cgroupfs. Check that containerd really uses that driver."
  zh: "或改用 KubeKey 3.0.8 及以上版本，它在找不到该项时按 cgroupfs 处理。请确认 containerd 实际使用的也是该驱动。"
signatures:
- {text: "Failed to get container runtime cgroup driver <...> containerd config dump | grep SystemdCgroup", weight: 0.78, not_near: ["command not found", "未找到命令", "failed to load TOML", "echo 'SystemdCgroup"]}
cues:
- {words: "containerd config dump + systemdcgroup + $fail|$empty|$missing", weight: 0.7}
phrasings:
  en:
  - "containerd config dump shows no SystemdCgroup"
  - "grep SystemdCgroup returns nothing"
  - "kk cannot read containerd's cgroup driver"
  - "my containerd only has systemd_cgroup"
  - "SystemdCgroup is in config.toml but not in the dump"
  - "the SystemdCgroup check exits with status 1"
  - "containerd 1.4 fails kk's cgroup check"
  - "kk greps for SystemdCgroup and stops"
  zh:
  - "containerd config dump 里没有 SystemdCgroup"
  - "grep SystemdCgroup 没有输出"
  - "kk 读不到 containerd 的 cgroup 驱动"
  - "containerd 配置里只有 systemd_cgroup"
  - "config.toml 写了 SystemdCgroup 但 dump 里没有"
  - "SystemdCgroup 检查返回 1"
  - "containerd 1.4 过不了 kk 的 cgroup 检查"
  - "kk 查找 SystemdCgroup 时退出"
  - "系统自带的 containerd，生成 kubeadm 配置时取不到 cgroup driver"
conditions:
- {when: "kubekey >= 3.0.8", effect: rule-out}
causes: [container-runtime-not-running, kubeadm-init-timeout, kubeadm-join-failed]
questions:
- ask: {en: 'Was containerd on the node before you ran KubeKey 3.0.7 or earlier?', zh: 运行 3.0.7 或更早的 KubeKey 之前，节点上是否已有 containerd？}
commands:
- run: "containerd --version; sudo containerd config dump | grep -i cgroup"
  purpose: {en: "Show what KubeKey searches", zh: "查看 KubeKey 查找的内容"}
  where: failing-node
  risk: read-only
  expect: {en: "Bad: no SystemdCgroup line.", zh: "异常：没有 SystemdCgroup 这一行。"}
sources:
- https://github.com/kubesphere/kubekey/issues/1853
- https://github.com/kubesphere/kubekey/pull/1854
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/templates/kubeadm_config.go
examples:
  match:
  - "Failed to get container runtime cgroup driver.: Failed to exec command: sudo -E /bin/bash -c \"containerd config dump | grep SystemdCgroup\"\n: Process exited with status 1"
  - "kk 报错，containerd config dump 里找不到 SystemdCgroup"
