id: registry-plain-http
kind: incident
stage: offline
certainty: confirmed
title:
  en: The registry speaks HTTP, but the client expects HTTPS
  zh: 仓库只支持 HTTP，而客户端在用 HTTPS
explanation:
  en: Docker, containerd and KubeKey all use HTTPS unless told otherwise, and each has its own setting. KubeKey does not change a runtime that was already installed.
  zh: Docker、containerd 和 KubeKey 默认都使用 HTTPS，而且各有各的设置。对于已经装好的运行时，KubeKey 不会修改它的配置。
steps:
- en: 'Safest: give the registry a certificate. Only on a trusted network, allow plain HTTP instead, as in the next step: images and passwords then travel unencrypted.'
  zh: 最安全的做法是给仓库配置证书。只有在可信网络中才按下一步允许 HTTP：镜像和密码都将明文传输。
- en: 'List the registry under `registry.insecureRegistries`, and set `plainHTTP: true` for it under `registry.auths`. Remove both to undo this.'
  zh: '把仓库列入 `registry.insecureRegistries`，并在 `registry.auths` 下为它设置 `plainHTTP: true`。删除这两项即可还原。'
  methods: [kubekey-3]
  tried: plainhttp
- en: 'List the registry under `cri.registry.insecure_registries` and, from 4.0.6, set `image_registry.auth.plain_http: true`. Remove both to undo this.'
  zh: '把仓库列入 `cri.registry.insecure_registries`，4.0.6 起再设置 `image_registry.auth.plain_http: true`。删除这两项即可还原。'
  methods: [kubekey-4]
  tried: plainhttp
- en: For a runtime that is already installed, list it under `insecure-registries` in Docker's daemon.json, or give containerd an `http://` endpoint for it. Then restart the runtime.
  zh: 已安装的运行时需要自行修改：Docker 在 daemon.json 的 `insecure-registries` 中列出它，containerd 为它配置 `http://` 的 endpoint，然后重启运行时。
signatures:
- {text: "server gave HTTP response to HTTPS client", weight: 0.9, near: ["/v2/", "pull", "push", "registry"], generic: true, not_near: ["Unable to connect to the server: http: server gave", ":6443<path>: http: server gave", "/cri/exec/<token>: http: server gave"]}
- {text: "server gave HTTP response to HTTPS client", weight: 0.45, generic: true, not_near: ["Unable to connect to the server: http: server gave", ":6443<path>: http: server gave", "/cri/exec/<token>: http: server gave"]}
- {text: ":443: connect: connection refused", weight: 0.45, near: ["pinging container registry"]}
cues:
- {words: "$registry + http + https + $fail + !$console", weight: 0.6}
- {words: "insecureregistries|insecure-registries|plainhttp + $fail|no effect|不生效", weight: 0.55}
- {words: "http response to https + !kubeadm|6443|control plane", weight: 0.8}
- {words: "insecureregistries|plainhttp + containerd|config.toml", weight: 0.66}
phrasings:
  en:
  - "server gave HTTP response to HTTPS client"
  - "my harbor is http only"
  - "kk pushes with https to an http registry"
  - "insecureRegistries has no effect"
  - "containerd insists on https"
  - "my registry has no TLS and kk dials 443"
  - "pulls from port 5000 complain about an HTTP response"
  - "first record does not look like a TLS handshake"
  - "my registry is http but kk connects with https"
  - "insecureRegistries is not applied in containerd's config.toml"
  - "insecureRegistries works with Docker but not containerd"
  zh:
  - "提示 HTTP response to HTTPS client"
  - "harbor 只开了 http"
  - "kk 用 https 访问 http 仓库"
  - "insecureRegistries 不生效"
  - "containerd 非要走 https"
  - "仓库没配证书，kk 却走 https"
  - "拉镜像提示 HTTP response to HTTPS client"
  - "harbor 只开了 80，它去连 443"
  - "http 的私服用不了"
  - "仓库是 http 的，却被用 https 访问"
  - "insecureRegistries 在 containerd 里没生效"
causes: [image-pull-failed, image-push-failed, installer-pod-not-running, sandbox-image-unavailable, private-registry-down]
checks:
- {use: registry, suggests: [plain-http], refutes: [answers, untrusted]}
- {use: pod-events}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/templates/docker_config.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/prepares.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/02-image_registry.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/cri/containerd/templates/config.toml
examples:
  match:
  - "Failed to pull image \"192.0.2.10:5000/kubesphere/ks-installer:v3.4.1\": Get \"https://192.0.2.10:5000/v2/\": http: server gave HTTP response to HTTPS client"
  - "私有仓库是 http 的，kk 却用 https 去连，报错了"
