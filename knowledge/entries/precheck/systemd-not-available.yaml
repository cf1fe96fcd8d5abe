id: systemd-not-available
kind: incident
stage: precheck
certainty: confirmed
title:
  en: The node does not run systemd
  zh: 节点没有运行 systemd
explanation:
  en: KubeKey sets the hostname with `hostnamectl` and runs etcd, the runtime and the kubelet as systemd services. A container, or WSL without systemd, cannot do that.
  zh: KubeKey 用 `hostnamectl` 设置主机名，并以 systemd 服务运行 etcd、容器运行时和 kubelet。容器或未启用 systemd 的 WSL 做不到这些。
steps:
- en: Install on a Linux VM or a physical machine.
  zh: 请在 Linux 虚拟机或物理机上安装。
- en: On WSL 2, set `systemd=true` under `[boot]` in `/etc/wsl.conf` and restart WSL. Its kernel may still lack modules that Kubernetes needs.
  zh: 在 WSL 2 上，可在 `/etc/wsl.conf` 的 `[boot]` 下设置 `systemd=true` 并重启 WSL，但它的内核仍可能缺少 Kubernetes 需要的模块。
signatures:
- {text: "System has not been booted with systemd", weight: 0.9, generic: true}
- {text: "Failed to get D-Bus connection", weight: 0.75, generic: true}
- {text: "Failed to create bus connection", weight: 0.75, generic: true}
- {text: "hostnamectl: command not found", weight: 0.8, generic: true}
- {text: "systemctl: command not found", weight: 0.8, generic: true}
- {text: "\"assertion\": \"ansible_service_mgr", weight: 0.9}
cues:
- {words: "wsl|wsl2 + $kubekey + $fail", weight: 0.6}
- {words: "systemd|systemctl + $missing|not booted + $kubekey", weight: 0.65}
phrasings:
  en:
  - "kk fails in WSL"
  - "not booted with systemd"
  - "installing inside a docker container fails"
  - "hostnamectl cannot connect to bus"
  - "failed to override hostname on WSL2"
  - "hostnamectl cannot connect to the bus"
  - "PID 1 is not systemd on my node"
  - "systemctl is not found on Alpine"
  zh:
  - "WSL 里 kk 安装失败"
  - "提示没有用 systemd 启动"
  - "在容器里装集群报错"
  - "hostnamectl 连不上 bus"
  - "WSL2 设置主机名失败"
  - "提示 Failed to connect to bus"
  - "在容器里跑 kk 用不了 systemctl"
  - "WSL 里设置主机名失败"
  - "系统不是 systemd 启动的"
causes: [container-runtime-not-running, os-setup-failed]
checks:
- {use: init-system, proves: [other], refutes: [systemd]}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/tasks.go
- https://github.com/microsoft/WSL/issues/9368
- https://github.com/kubesphere/kubekey/issues/1212
examples:
  match:
  - "Failed to override hostname: Failed to exec command: sudo -E /bin/bash -c \"hostnamectl set-hostname node1\"\nSystem has not been booted with systemd as init system (PID 1). Can't operate."
  - "kk fails inside WSL2"
