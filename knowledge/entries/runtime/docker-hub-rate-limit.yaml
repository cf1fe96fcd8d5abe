id: docker-hub-rate-limit
kind: incident
stage: runtime
certainty: confirmed
title:
  en: Docker Hub's pull limit is used up
  zh: 触发了 Docker Hub 的拉取次数限制
explanation:
  en: Docker Hub limits anonymous pulls per IP address. Nodes behind one public address share the limit, so one install can use it up.
  zh: Docker Hub 按 IP 限制匿名拉取次数。共用一个出口 IP 的节点共享额度，一次安装就可能用完。
steps:
- en: Wait for the limit to reset, then rerun. Images already pulled are kept.
  zh: 等额度恢复后重跑，已拉取的镜像会保留。
- en: 'Or pull from elsewhere: list a mirror under `registry.registryMirrors`, or use your own registry. A runtime that is already installed needs the mirror in its own settings.'
  zh: 或者换个来源：在 `registry.registryMirrors` 中列出加速器，或使用自己的仓库。已安装的运行时需要在它自己的配置中添加加速器。
  methods: [kubekey-3]
- en: 'Or pull from elsewhere: list a mirror under `cri.registry.mirrors`, or set `image_registry.dockerio_registry`. An installed runtime needs the mirror in its own settings.'
  zh: 或者换个来源：在 `cri.registry.mirrors` 中列出加速器，或设置 `image_registry.dockerio_registry`。已安装的运行时需要在它自己的配置中添加加速器。
  methods: [kubekey-4]
- en: Or point the chart at a mirror, or your own registry, that holds KubeSphere's images.
  zh: 或者让 chart 使用存有 KubeSphere 镜像的镜像站或自己的仓库。
  methods: [helm]
- en: Log the nodes in to Docker Hub, or use a mirror or your own registry.
  zh: 让节点登录 Docker Hub，或改用镜像加速器、私有仓库。
signatures:
- {text: "pull rate limit", weight: 0.95, generic: true}
- {text: "toomanyrequests", weight: 0.9, near: ["docker.io", "docker.com", "Docker Hub", "docker pull", "crictl pull", "failed to pull", "pull image failed", "error pulling image", "Error response from daemon", "reading manifest"], generic: true, not_near: ["etcdserver: too many requests", "Error from server (TooManyRequests)"]}
- {text: "429 Too Many Requests", weight: 0.85, near: ["docker.io"], generic: true}
cues:
- {words: "rate limit|pull limit|限流|次数限制|速率限制 + $docker-hub|$image|$pull", weight: 0.85}
- {words: "429|too many requests + $pull|$docker-hub", weight: 0.7}
- {words: "toomanyrequests|拉取上限|拉取次数 + $image|$pull|$docker-hub", weight: 0.8}
phrasings:
  en:
  - "hit the docker hub rate limit"
  - "too many requests when pulling"
  - "429 from docker.io"
  - "anonymous pull limit reached"
  - "pulls worked at first and then stopped"
  - "toomanyrequests in the pod events"
  - "it tells me to authenticate to increase the limit"
  - "the first images came down and the rest are throttled"
  zh:
  - "docker hub 限流了"
  - "拉镜像提示请求过多"
  - "拉取返回 429"
  - "匿名拉取次数用完"
  - "开始能拉后来被限制"
  - "事件里是 toomanyrequests"
  - "提示达到拉取上限"
  - "前面的镜像能拉，后面被限制了"
  - "提示匿名用户拉取次数达到上限"
causes: [image-pull-failed, installer-pod-not-running, helm-wait-timeout]
checks:
- {use: pod-events}
see_also: [howto-private-registry]
questions:
- ask: {en: "Does the error mention a rate limit or 429?", zh: "报错里是否有 rate limit 或 429？"}
commands:
- run: helm upgrade --install ks-core ${CHART} -n kubesphere-system --reuse-values --set global.imageRegistry=${MIRROR},extension.imageRegistry=${MIRROR}
  purpose: {en: Pull from another registry, zh: 改从其他仓库拉取}
  where: control-plane
  risk: changes
  step: 4
  methods: [helm]
sources:
- https://github.com/docker/docs/blob/main/content/manuals/docker-hub/troubleshoot.md
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/defaults/defaults/main/04-cri.yaml
examples:
  match:
  - "Failed to pull image \"calico/cni:v3.23.2\": toomanyrequests: You have reached your pull rate limit."
  - "装 k8s 拉镜像被 docker hub 限流了"
