id: containerd-cri-unavailable
kind: incident
stage: runtime
certainty: confirmed
title:
  en: containerd runs, but does not serve the CRI
  zh: containerd 在运行，但没有提供 CRI 服务
explanation:
  en: The containerd that comes with Docker's packages has its CRI plugin disabled, and KubeKey leaves an existing containerd as it is. Kubernetes 1.26 and later also need CRI v1, which containerd before 1.6 lacks.
  zh: 随 Docker 软件包安装的 containerd 默认禁用了 CRI 插件，而 KubeKey 不会改动已有的 containerd。另外 Kubernetes 1.26 及以上需要 CRI v1，低于 1.6 的 containerd 不支持。
steps:
- en: 'If `/etc/containerd/config.toml` disables `cri`, replace it with the defaults and the systemd driver. The old file is kept as `.bak`: copy over any settings of your own.'
  zh: 如果 `/etc/containerd/config.toml` 禁用了 `cri`，用默认配置加 systemd 驱动替换它。旧文件保存为 `.bak`，自己的设置需要再复制过来。
  tried: disabled_plugins
- en: In the new file, set a pause image that the node can pull. If it has no `SystemdCgroup = true`, as in some 2.x releases, add that under `runtimes.runc.options`.
  zh: 在新文件中设置节点能拉取的 pause 镜像。如果没有 `SystemdCgroup = true`（部分 2.x 版本如此），把它加在 `runtimes.runc.options` 下。
- en: If containerd is older than 1.6, upgrade it. On a fresh node, removing Docker and containerd lets KubeKey install and configure its own.
  zh: 如果 containerd 低于 1.6，请升级。全新的节点也可以卸载 Docker 和 containerd，让 KubeKey 自己安装配置。
signatures:
- {text: "unknown service runtime.v1alpha2", weight: 0.93}
- {text: "unknown service runtime.v1", weight: 0.93}
- {text: "CRI v1 runtime API is not implemented", weight: 0.92}
- {text: "CRI v1 image API is not implemented", weight: 0.92}
- {text: "failed to load plugin io.containerd.grpc.v1.cri", weight: 0.65, not_near: ["invalid plugin config"]}
- {text: "code = Unimplemented", weight: 0.85, near: ["PullImage from image service failed", "crictl"]}
cues:
- {words: "containerd|crictl + unknown service|unimplemented|disabled_plugins", weight: 0.75}
- {words: "containerd + docker + already|已经|之前 + crictl + $fail", weight: 0.55}
phrasings:
  en:
  - "unknown service runtime.v1alpha2.ImageService"
  - "CRI v1 API is not implemented"
  - "crictl pull fails where docker was installed"
  - "cri plugin is disabled"
  - "containerd is up but kubeadm says the runtime is not"
  - "ctr works but crictl says Unimplemented"
  - "config.toml has cri under disabled_plugins"
  - "unknown service runtime.v1.RuntimeService with the containerd.io package"
  zh:
  - "提示 unknown service runtime"
  - "CRI v1 未实现"
  - "装过 docker 的机器 crictl 拉镜像失败"
  - "cri 插件被禁用"
  - "containerd 正常但 kubeadm 说运行时没启动"
  - "ctr 能用，crictl 报 unknown service"
  - "config.toml 里禁用了 cri"
  - "装过 docker 的机器拉镜像报 Unimplemented"
  - "containerd 太老，不支持 CRI v1"
causes: [container-runtime-not-running, image-pull-failed, kubeadm-preflight-failed, kubelet-not-running, kubeadm-init-timeout, kubeadm-join-failed, node-not-ready, cluster-dns-failure]
checks:
- {use: cri-plugin, proves: [unavailable], refutes: [ok]}
- {use: runtime-log}
commands:
- run: sudo systemctl restart containerd
  purpose: {en: Apply the edited file, zh: 使修改生效}
  where: failing-node
  risk: changes
  step: 2
- run: cd /etc/containerd && sudo mv -b config.toml config.toml.bak && containerd config default | sed 's/SystemdCgroup = false/SystemdCgroup = true/' | sudo tee config.toml >/dev/null && sudo systemctl restart containerd
  purpose: {en: Turn the CRI plugin on, zh: 启用 CRI 插件}
  where: failing-node
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubernetes/website/blob/0052473509aab1dd5041880dfd2facfdf07f2cf1/content/en/docs/setup/production-environment/container-runtimes.md
- https://github.com/kubesphere/kubekey/issues/1352
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/prepares.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/cri/tasks/main.yaml
- https://github.com/containerd/containerd/blob/00142976c7947b870a6e93d31f1d03e0238b4995/docs/cri/config.md
- https://github.com/docker/containerd-packaging/pull/41
- https://github.com/containerd/containerd/issues/4956
- https://github.com/containerd/containerd/issues/14121
- https://github.com/containerd/containerd/issues/12101
examples:
  match:
  - "pull image failed: crictl pull kubesphere/pause:3.8\nFATA[0000] pulling image: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.ImageService"
  - "crictl answers unknown service on my Kubernetes node"
