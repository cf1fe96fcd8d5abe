id: crictl-missing
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "`crictl` is not installed"
  zh: 节点上没有 `crictl`
explanation:
  en: "KubeKey and kubeadm use `crictl` to talk to any runtime but built-in Docker. KubeKey installs it with containerd, but not for CRI-O or iSula, and with Docker, KubeKey 3.1 installs it only for Kubernetes 1.24 and later."
  zh: "除内置的 Docker 外，KubeKey 和 kubeadm 都通过 `crictl` 操作容器运行时。KubeKey 安装 containerd 时会带上它，选择 CRI-O、iSula 时不会；使用 Docker 时，KubeKey 3.1 只为 Kubernetes 1.24 及以上安装。"
steps:
- en: 'For Kubernetes 1.24 and later, set `containerManager: containerd`, so that KubeKey installs both. To keep Docker, use KubeKey 3.1, which adds crictl and cri-dockerd.'
  zh: 'Kubernetes 1.24 及以上请设置 `containerManager: containerd`，KubeKey 会同时安装两者。想继续用 Docker 就使用 KubeKey 3.1，它会加装 crictl 和 cri-dockerd。'
  skip_when: kubekey >= 4
- en: Otherwise, as for CRI-O or iSula, install `crictl` (from cri-tools) on every node yourself.
  zh: 其他情况（如 CRI-O、iSula）请在每个节点上自行安装 `crictl`（来自 cri-tools）。
signatures:
- {text: "crictl not found in system path", weight: 0.88, near: ["Some fatal errors occurred"], not_near: ["WARNING FileExisting-crictl"]}
- {text: "crictl not found in system path", weight: 0.6, not_near: ["WARNING FileExisting-crictl"]}
- {text: "crictl is required for container runtime", weight: 0.85, not_near: ["WARNING: Couldn't create the interface", "[reset] Failed to remove containers"]}
- {text: "crictl is required by the container runtime", weight: 0.85, not_near: ["WARNING: Couldn't create the interface", "[reset] Failed to remove containers"]}
- {text: "env: crictl: No such file or directory", weight: 0.9}
- {text: "env: crictl: 没有那个文件或目录", weight: 0.9}
- {text: "crictl: command not found", weight: 0.8}
- {text: "[ERROR FileExisting-crictl]: crictl not found", weight: 0.88}
- {text: "unable to find command crictl", weight: 0.65}
- {text: "error execution phase preflight: crictl is required", weight: 0.88}
cues:
- {words: "crictl + not found|not installed|missing|找不到|缺少|没装 + !$download + !$image + !warning", weight: 0.78}
- {words: "crio|cri-o|isula + $kubekey + $fail", weight: 0.5}
conditions:
- {when: "kubekey >= 4.0", effect: lower}
phrasings:
  en:
  - "crictl not found in system path"
  - "kk cannot run crictl"
  - "crictl is required for the container runtime"
  - "container manager crio fails"
  - "no crictl on the node"
  - "the image pull step says crictl command not found"
  - "kubeadm stops because it needs crictl"
  - "cri-tools is absent with CRI-O"
  zh:
  - "提示找不到 crictl"
  - "kk 执行不了 crictl"
  - "运行时需要 crictl"
  - "选 crio 安装失败"
  - "节点上没有 crictl"
  - "拉镜像时提示 crictl 未找到命令"
  - "预检说缺 crictl"
  - "用 cri-o 时没有 cri-tools"
  - "自己装的 containerd 没带 crictl"
causes: [kubeadm-preflight-failed, kubeadm-init-timeout, kubeadm-join-failed, image-pull-failed]
questions:
- ask: {en: 'Is `crictl` missing on that node?', zh: 该节点上是否没有 `crictl`？}
commands:
- run: sudo sh -c 'command -v crictl'
  purpose: {en: "Look for crictl", zh: "查找 crictl"}
  where: failing-node
  risk: read-only
  expect: {en: "Good: a path. Bad: nothing.", zh: "正常：输出路径。异常：没有输出。"}
sources:
- https://github.com/kubesphere/kubekey/issues/1274
- https://github.com/kubesphere/kubekey/issues/1596
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/module.go
- https://github.com/kubernetes/website/blob/0135d3642ba14f568ea6de35e9fa232efcfa1fc9/content/en/docs/setup/production-environment/tools/kubeadm/install-kubeadm.md
examples:
  match:
  - 'The pre-flight check of kubeadm stops with "crictl not found in system path"'
  - "pull image failed: Failed to exec command: sudo -E /bin/bash -c \"env PATH=$PATH crictl pull kubesphere/pause:3.8\"\nenv: 'crictl': No such file or directory"
  - "kk 安装时提示找不到 crictl"
  - "W0301 08:00:01.100000 611 checks.go:1061] [preflight] WARNING: Couldn't create the interface used for talking to the container runtime: crictl is required for container runtime: exec: \"crictl\": executable file not found in $PATH\nerror execution phase preflight: crictl is required for container runtime: exec: \"crictl\": executable file not found in $PATH"
  no_match:
  - "[WARNING FileExisting-crictl]: crictl not found in system path"
  - "Failed to exec command: sudo -E /bin/bash -c \"/usr/local/bin/kubeadm init --config=/etc/kubernetes/kubeadm-config.yaml --ignore-preflight-errors=FileExisting-crictl,ImagePull\"\nerror execution phase upload-config/kubelet: timed out waiting for the condition"
  - "root@node2:~# kubeadm join --config=join.yaml --ignore-preflight-errors=FileExisting-crictl,ImagePull\nW0301 08:00:01.100000 611 checks.go:1061] [preflight] WARNING: Couldn't create the interface used for talking to the container runtime: crictl is required for container runtime: exec: \"crictl\": executable file not found in $PATH\n\t[WARNING FileExisting-crictl]: crictl not found in system path\nerror execution phase preflight: couldn't validate the identity of the API Server: context deadline exceeded"
