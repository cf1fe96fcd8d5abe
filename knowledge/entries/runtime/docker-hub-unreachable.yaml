id: docker-hub-unreachable
kind: incident
stage: runtime
certainty: confirmed
title:
  en: The node cannot reach Docker Hub or another public registry
  zh: 节点访问不了 Docker Hub 等公共镜像仓库
explanation:
  en: Most images come from docker.io, and the connection to the registry timed out or was cut. This is usual in mainland China and behind company firewalls. A proxy set only in your shell does not reach Docker or containerd.
  zh: 大部分镜像来自 docker.io，而到仓库的连接超时或被中断，这在国内网络和公司防火墙后很常见。只在 shell 里设置的代理对 Docker 和 containerd 不生效。
steps:
- en: In mainland China, export `KKZONE=cn` and run kk again in the same shell.
  zh: 在中国大陆，执行 `export KKZONE=cn` 后在同一个 shell 中重新运行 kk。
  methods: [kubekey-3]
  tried: kkzone
- en: 'In mainland China, set `zone: cn` in config.yaml and run kk again. A containerd that is installed by now keeps its old `sandbox_image`: change that by hand.'
  zh: '在中国大陆，在 config.yaml 中设置 `zone: cn` 后重新运行 kk。已经装好的 containerd 会沿用原来的 `sandbox_image`，需要手动修改。'
  methods: [kubekey-4]
  tried: zone cn
- en: Point the chart at a registry that the nodes reach. For 4.1 in mainland China, that is `swr.cn-southwest-2.myhuaweicloud.com/ks`.
  zh: 让 chart 使用节点能访问的仓库。在中国大陆，4.1 可以使用 `swr.cn-southwest-2.myhuaweicloud.com/ks`。
  methods: [helm]
  tried: imageregistry
- en: Give the runtime on every node a registry mirror that works, or a proxy, and restart it.
  zh: 为每个节点的容器运行时配置可用的镜像加速器或代理，然后重启运行时。
  tried: mirror|加速|$proxy
- en: Otherwise copy the images to your own registry and install from there.
  zh: 仍不行就把镜像同步到自己的仓库，再从该仓库安装。
signatures:
- {text: "registry-1.docker.io <...> Client.Timeout exceeded", weight: 0.85, generic: true}
- {text: "i/o timeout", weight: 0.85, near: ["registry-1.docker.io/v2", "registry-1.docker.io:443", "registry-1.docker.io port 443", "lookup registry-1.docker.io", "curl <options> registry-1.docker.io", "auth.docker.io", "cloudflare.docker.com", "k8s.gcr.io/v", "registry.k8s.io/v2", "quay.io/v2", "docker.pkg.dev", "ghcr.io/v2", "aliyuncs.com/v2"], generic: true}
- {text: "TLS handshake timeout", weight: 0.85, near: ["registry-1.docker.io/v2", "registry-1.docker.io:443", "registry-1.docker.io port 443", "lookup registry-1.docker.io", "curl <options> registry-1.docker.io", "auth.docker.io", "cloudflare.docker.com", "k8s.gcr.io/v", "registry.k8s.io/v2", "quay.io/v2", "docker.pkg.dev", "aliyuncs.com/v2"], generic: true}
- {text: "connection refused", weight: 0.85, near: ["registry-1.docker.io/v2", "registry-1.docker.io:443", "registry-1.docker.io port 443", "lookup registry-1.docker.io", "curl <options> registry-1.docker.io", "auth.docker.io", "cloudflare.docker.com", "registry.k8s.io/v2", "docker.pkg.dev"], generic: true, not_near: ["proxyconnect tcp"]}
- {text: "connection reset by peer", weight: 0.85, near: ["registry-1.docker.io/v2", "registry-1.docker.io:443", "registry-1.docker.io port 443", "lookup registry-1.docker.io", "curl <options> registry-1.docker.io", "auth.docker.io", "cloudflare.docker.com", "registry.k8s.io/v2", "quay.io/v2"], generic: true}
- {text: "request canceled while waiting for connection", weight: 0.8, near: ["registry-1.docker.io/v2", "registry-1.docker.io:443", "registry-1.docker.io port 443", "lookup registry-1.docker.io", "curl <options> registry-1.docker.io", "gcr.io/v", "registry.k8s.io/v2", "quay.io/v2"], generic: true}
- {text: "context deadline exceeded", weight: 0.75, near: ["registry-1.docker.io/v2", "registry-1.docker.io:443", "registry-1.docker.io port 443", "lookup registry-1.docker.io", "curl <options> registry-1.docker.io", "auth.docker.io"], generic: true}
- {text: "network is unreachable", weight: 0.75, near: ["registry-1.docker.io/v2", "registry-1.docker.io:443", "registry-1.docker.io port 443", "lookup registry-1.docker.io", "curl <options> registry-1.docker.io", "auth.docker.io"], generic: true}
- {text: "lookup registry-1.docker.io", weight: 0.55, generic: true}
- {text: "connect: connection timed out", weight: 0.85, near: ["registry-1.docker.io/v2", "registry-1.docker.io:443", "registry-1.docker.io port 443", "lookup registry-1.docker.io", "curl <options> registry-1.docker.io", "auth.docker.io", "cloudflare.docker.com", "registry.k8s.io/v2", "docker.pkg.dev", "quay.io/v2", "k8s.gcr.io/v"], generic: true}
- {text: "download failed after attempts <...> dial tcp", weight: 0.8, near: ["error pulling image configuration"], generic: true}
- {text: "registry-1.docker.io/v2/\": EOF", weight: 0.65, generic: true}
- {text: "certificate is valid for <...> not registry-1.docker.io", weight: 0.8, generic: true}
- {text: "no route to host", weight: 0.75, near: ["registry-1.docker.io/v2", "registry-1.docker.io:443", "registry-1.docker.io port 443", "lookup registry-1.docker.io", "curl <options> registry-1.docker.io", "auth.docker.io", "cloudflare.docker.com"], generic: true}
- {text: "connect: cannot assign requested address", weight: 0.65, near: ["registry-1.docker.io/v2", "registry-1.docker.io:443", "registry-1.docker.io port 443", "lookup registry-1.docker.io", "curl <options> registry-1.docker.io"], generic: true}
- {text: "ns=docker.io: dial tcp", weight: 0.62}
- {text: "ns=docker.io: 403 Forbidden", weight: 0.45}
cues:
- {words: "$docker-hub|gcr.io|quay.io|registry.k8s.io + $unreachable|$timeout|$slow", weight: 0.8}
- {words: "$china + $image + $pull + $fail|$timeout|$stuck|不成功|拉不 + !kkzone", weight: 0.72}
- {words: "$image + $pull + $timeout|$slow", weight: 0.55}
- {words: "$docker-hub + 拉不动|拉不了|拉不到|拉不下来|can't be pulled|cannot pull|can't pull + !$registry + !tag", weight: 0.8}
- {words: "docker + blocked|被墙|被封|封了 + $china|$image", weight: 0.78}
- {words: "cloudflare.docker.com|registry-1.docker.io|hub.docker.com + $unreachable|$timeout", weight: 0.82}
- {words: "docker.io + $image + $pull + $fail + !$missing + !$denied", weight: 0.7}
phrasings:
  en:
  - "docker hub is blocked here"
  - "image pulls time out"
  - "cannot reach registry-1.docker.io"
  - "images will not download from China"
  - "k8s.gcr.io is not reachable"
  - "request canceled while waiting for connection when pulling"
  - "Client.Timeout exceeded awaiting headers from the registry"
  - "my accelerator stopped working and nothing pulls"
  - "docker.io images fail even with KKZONE=cn"
  - "the registry mirrors I configured have stopped working"
  - "curl works through the proxy but image pulls time out"
  zh:
  - "国内拉不了 docker hub 的镜像"
  - "拉取镜像一直超时"
  - "docker.io 连不上"
  - "镜像下载特别慢"
  - "配了加速器还是超时"
  - "docker.io 的镜像拉不动"
  - "加速器失效了，什么都拉不下来"
  - "连 registry-1.docker.io 超时"
  - "拉镜像时连接被重置"
  - "docker.io 开头的镜像都拉不下来"
  - "配的镜像加速器都失效了"
causes: [image-pull-failed, installer-pod-not-running, installer-wait-hang, helm-wait-timeout, kubeadm-init-timeout, ks-core-install-timeout, extension-stuck-installing]
checks:
- {use: docker-hub, suggests: [unreachable]}
- {use: pod-events}
see_also: [howto-private-registry, howto-proxy]
commands:
- run: export KKZONE=cn && ./kk create cluster -f ${CONFIG}
  purpose: {en: Rerun a KubeKey 3.x install with the China mirror, zh: 使用国内镜像源重跑 KubeKey 3.x 安装}
  where: kk-host
  risk: changes
  step: 1
  methods: [kubekey-3]
- run: ./kk create cluster -i inventory.yaml -c config.yaml --set zone=cn
  purpose: {en: Install from the mirrors in China, zh: 使用国内镜像安装}
  where: kk-host
  risk: changes
  step: 2
  methods: [kubekey-4]
- run: helm upgrade --install ks-core ${CHART} -n kubesphere-system --reuse-values --set global.imageRegistry=${MIRROR},extension.imageRegistry=${MIRROR}
  purpose: {en: Pull from another registry, zh: 改从其他仓库拉取}
  where: control-plane
  risk: changes
  step: 3
  methods: [helm]
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/installation/configure-booster.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/images/images.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/02-image_registry.yaml
- https://github.com/kubesphere/kubekey/issues/2851
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/cri/containerd/tasks/main.yaml
- https://github.com/kubesphere/website/blob/master/content/en/docs/v4.1/02-quickstart/01-install-kubesphere.adoc
examples:
  match:
  - "Failed to pull image \"kubesphere/ks-installer:v3.3.2\": Error response from daemon: Get \"https://registry-1.docker.io/v2/\": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)"
  - "用 kk 装集群，服务器连不上 docker hub"
  no_match:
  - "Get \"https://10.233.0.1:443/api?timeout=32s\": dial tcp 10.233.0.1:443: i/o timeout"
  - "endpoint = [\"https://registry-1.docker.io\"]\nGet \"https://lb.kubesphere.local:6443/api?timeout=32s\": dial tcp 192.0.2.5:6443: connect: connection refused"
