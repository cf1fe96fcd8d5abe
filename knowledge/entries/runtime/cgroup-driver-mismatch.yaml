id: cgroup-driver-mismatch
kind: incident
stage: runtime
certainty: confirmed
title:
  en: The kubelet and the runtime use different cgroup drivers
  zh: kubelet 与容器运行时的 cgroup driver 不一致
explanation:
  en: Both must use the same driver, and `systemd` is the recommended one. A Docker or containerd installed beforehand often uses `cgroupfs`, and overwriting `daemon.json` drops KubeKey's setting. With Docker the kubelet exits; with containerd, pods fail or keep restarting.
  zh: 两者必须使用相同的 driver，推荐 `systemd`。事先装好的 Docker 或 containerd 常用 `cgroupfs`，覆盖 `daemon.json` 也会丢掉 KubeKey 的设置。使用 Docker 时 kubelet 会直接退出，使用 containerd 时 Pod 会失败或反复重启。
steps:
- en: 'Set `SystemdCgroup = true` for containerd and `cgroupDriver: systemd` for the kubelet, and restart both. Do one node at a time, and drain one that is in use.'
  zh: '为 containerd 设置 `SystemdCgroup = true`，为 kubelet 设置 `cgroupDriver: systemd`，然后重启两者。逐个节点操作，在用的节点先排空。'
  skip_when: runtime == docker
- en: 'Add `"exec-opts": ["native.cgroupdriver=systemd"]` to `/etc/docker/daemon.json`; the kubelet''s `cgroupDriver` must be `systemd` too. Drain a node in use, then restart both.'
  zh: '在 `/etc/docker/daemon.json` 中加入 `"exec-opts": ["native.cgroupdriver=systemd"]`，kubelet 的 `cgroupDriver` 也必须是 `systemd`。在用的节点先排空，再重启两者。'
  skip_when: runtime == containerd
- en: If config.toml has no `SystemdCgroup` line, add it under `runtimes.runc.options`, and restart containerd.
  zh: 如果 config.toml 中没有 `SystemdCgroup`，把它加在 `runtimes.runc.options` 下，再重启 containerd。
  skip_when: runtime == docker
- en: KubeKey 3.1.8 sets the kubelet to `systemd` even when the runtime uses `cgroupfs`. From 3.1.9 it follows the runtime.
  zh: 即使运行时使用 `cgroupfs`，KubeKey 3.1.8 也会把 kubelet 设为 `systemd`；从 3.1.9 起会与运行时保持一致。
  skip_when: kubekey >= 4
signatures:
- {text: "is different from docker cgroup driver", weight: 0.95}
- {text: "misconfiguration: kubelet cgroup driver", weight: 0.9}
- {text: "expected cgroupsPath to be of format", weight: 0.9}
- {text: "cgroup-parent for systemd cgroup should be a valid slice", weight: 0.85}
cues:
- {words: "cgroup driver|cgroupdriver|cgroup 驱动|cgroup驱动 + $mismatch", weight: 0.8}
- {words: "cgroupfs + systemd + $fail|$crash", weight: 0.65}
- {words: "systemdcgroup + false + $crash|重启|restart", weight: 0.78}
phrasings:
  en:
  - "kubelet cgroup driver differs from docker"
  - "cgroupfs versus systemd"
  - "kubelet died after I replaced daemon.json"
  - "SystemdCgroup is false and pods restart"
  - "cgroup driver misconfiguration"
  - "misconfiguration error naming systemd and cgroupfs"
  - "docker info shows cgroupfs and the kubelet exits"
  - "SystemdCgroup is false and control plane pods keep being recreated"
  - "kk writes systemd for the kubelet while the runtime uses cgroupfs"
  zh:
  - "kubelet 和 docker 的 cgroup 驱动不一致"
  - "cgroupfs 和 systemd 冲突"
  - "覆盖 daemon.json 后 kubelet 挂了"
  - "SystemdCgroup 没开 pod 反复重启"
  - "cgroup driver 配置错误"
  - "kubelet 报 misconfiguration，驱动不一样"
  - "docker info 显示 cgroupfs"
  - "自己先装的 docker，kubelet 提示 cgroup driver"
  - "SystemdCgroup 没改成 true"
  - "运行时是 cgroupfs，kubelet 却配成了 systemd"
  - "containerd 的 SystemdCgroup 是 false，控制面隔几分钟重启"
causes: [kubelet-not-running, kubeadm-init-timeout, kubeadm-join-failed, node-not-ready, apiserver-connection-refused, pod-crash-loop, pod-stuck-creating, cluster-dns-failure]
checks:
- {use: cgroup-drivers, proves: [differ], refutes: [same], given: ["failing-pods:crashing", "failing-pods:restarting", "kubelet-state:down", "kubelet-errors:crashing", "kubelet-errors:sandbox", "pod-events:sandbox", "local-api:down"]}
- {use: docker-cgroup-driver, proves: [differ], refutes: [same]}
- {use: kubelet-log}
commands:
- run: 'sudo sed -i.bak ''s/SystemdCgroup = false/SystemdCgroup = true/; s/^cgroupDriver: .*/cgroupDriver: systemd/'' /etc/containerd/config.toml /var/lib/kubelet/config.yaml; sudo systemctl restart containerd kubelet'
  purpose: {en: Use the systemd driver for both, zh: 让两者都使用 systemd 驱动}
  where: failing-node
  risk: changes
  step: 1
  skip_when: runtime == docker
- run: sudo systemctl restart docker kubelet
  purpose: {en: Restart Docker and the kubelet, zh: 重启 Docker 和 kubelet}
  where: failing-node
  risk: changes
  step: 2
  skip_when: runtime == containerd
sources:
- https://github.com/kubernetes/website/blob/040198615d800ba76f5ab8fede59c6f64731d429/content/en/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm.md
- https://github.com/kubernetes/website/blob/0052473509aab1dd5041880dfd2facfdf07f2cf1/content/en/docs/setup/production-environment/container-runtimes.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/templates/docker_config.go
- https://github.com/kubesphere/kubekey/commit/63d81438f50f88d9115aa677c7749a9d59e481f6
examples:
  match:
  - "kubelet[3120]: failed to run Kubelet: misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker cgroup driver: \"cgroupfs\""
  - "kubelet 和 docker 的 cgroup driver 不一致"
  no_match:
  - "[WARNING IsDockerSystemdCheck]: detected \"cgroupfs\" as the Docker cgroup driver. The recommended driver is \"systemd\"."
