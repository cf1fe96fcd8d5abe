id: sandbox-image-unavailable
kind: incident
stage: runtime
certainty: confirmed
title:
  en: The runtime cannot pull the pause image
  zh: 容器运行时拉不到 pause 镜像
explanation:
  en: Every pod starts from a small sandbox image, named in the runtime's own configuration. A containerd that KubeKey did not install points at `registry.k8s.io` or `k8s.gcr.io`. If that is unreachable, no pod starts and kubeadm times out.
  zh: 每个 Pod 都要先启动一个很小的 sandbox 镜像，它的名字写在运行时自己的配置里。不是由 KubeKey 安装的 containerd 默认指向 `registry.k8s.io` 或 `k8s.gcr.io`，访问不了时所有 Pod 都起不来，kubeadm 也会超时。
steps:
- en: Give containerd a pause image that the node has or can pull, and restart it. The key is `sandbox_image`, or `sandbox` under `pinned_images` in containerd 2's format.
  zh: 为 containerd 指定节点已有或能拉取的 pause 镜像，然后重启。配置项是 `sandbox_image`，containerd 2 的格式中是 `pinned_images` 下的 `sandbox`。
  skip_when: runtime == docker
- en: With Docker, set `--pod-infra-container-image` in cri-dockerd's service to a pause image that the node has or can pull, and restart it.
  zh: 使用 Docker 时，在 cri-dockerd 的服务中把 `--pod-infra-container-image` 设为节点已有或能拉取的 pause 镜像，然后重启它。
  skip_when: runtime == containerd
signatures:
- {text: "failed to get sandbox image \"registry.k8s.io", weight: 0.92}
- {text: "failed to get sandbox image \"k8s.gcr.io", weight: 0.92}
- {text: "failed to get sandbox image", weight: 0.7}
- {text: "failed pulling image \"registry.k8s.io/pause", weight: 0.88}
- {text: "failed pulling image \"k8s.gcr.io/pause", weight: 0.88}
- {text: "detected that the sandbox image \"registry.k8s.io/pause", weight: 0.5, needs: ["error execution phase wait-control-plane"]}
cues:
- {words: "pause + registry.k8s.io|k8s.gcr.io + $fail|$timeout|$pull", weight: 0.75}
- {words: "sandbox image|sandbox_image|sandbox 镜像 + $fail", weight: 0.65}
- {words: "沙箱镜像 + $fail|$stuck|containercreating", weight: 0.65}
phrasings:
  en:
  - "failed to get sandbox image"
  - "containerd pulls pause from registry.k8s.io"
  - "k8s.gcr.io pause times out"
  - "no control plane container is created"
  - "sandbox_image ignores my mirror"
  - "all images are pre-pulled yet the kubelet wants pause from Google"
  - "RunPodSandbox fails pulling its image"
  - "containerd ignores my mirror for the pause container"
  zh:
  - "获取 sandbox 镜像失败"
  - "containerd 去 registry.k8s.io 拉 pause"
  - "k8s.gcr.io 的 pause 超时"
  - "控制平面容器一个都没创建"
  - "sandbox_image 没走镜像源"
  - "镜像都有了，还去 k8s.gcr.io 拉 pause"
  - "kubelet 日志报获取 sandbox 镜像失败"
  - "配了国内源，pause 还是走官方地址"
  - "containerd 的 sandbox_image 没改"
  - "沙箱镜像的地址不是私有仓库"
causes: [kubeadm-init-timeout, kubeadm-join-failed, image-pull-failed, node-not-ready, apiserver-connection-refused, pod-stuck-creating, cluster-dns-failure]
checks:
- {use: pod-events}
- {use: kubelet-errors}
commands:
- run: sudo containerd config dump | grep pause; sudo crictl images | grep pause
  purpose: {en: Compare the setting with the local images, zh: 对比配置与本地镜像}
  where: failing-node
  risk: read-only
  expect: {en: 'Good: the same name and tag in both.', zh: 正常：两处的名字和标签一致。}
- run: sudo sed -i.bak -E 's#^( *sandbox(_image)? = ).*#\1"${PAUSE_IMAGE}"#' /etc/containerd/config.toml && sudo systemctl restart containerd
  purpose: {en: Change the pause image, zh: 更换 pause 镜像}
  where: failing-node
  risk: changes
  step: 1
  skip_when: runtime == docker
sources:
- https://github.com/kubernetes/website/blob/0052473509aab1dd5041880dfd2facfdf07f2cf1/content/en/docs/setup/production-environment/container-runtimes.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/templates/containerd_config.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/prepares.go
- https://github.com/containerd/containerd/blob/00142976c7947b870a6e93d31f1d03e0238b4995/docs/cri/config.md
examples:
  match:
  - "kubelet: RunPodSandbox from runtime service failed: failed to get sandbox image \"registry.k8s.io/pause:3.8\": failed to pull image: dial tcp 198.51.100.4:443: i/o timeout"
  - "containerd 一直去 registry.k8s.io 拉 pause，然后超时"
