id: proxy-needs-credentials
kind: incident
stage: download
certainty: confirmed
title:
  en: "The proxy wants a user and password, or rejects those given"
  zh: "代理需要账号密码，或不接受已提供的凭据"
explanation:
  en: "The proxy answered 407. Each program takes the login from its own proxy setting, so one that works for yum or apt says nothing of kk, kubeadm or the runtime."
  zh: "代理返回了 407。每个程序都从各自的代理设置中读取凭据，yum 或 apt 能用并不代表 kk、kubeadm 或容器运行时也能用。"
steps:
- en: "Put the login in the URL in both `http_proxy` and `https_proxy`, and percent-encode signs such as `@` in it. For image pulls, set it on the runtime's service."
  zh: "在 `http_proxy` 和 `https_proxy` 的地址中都写上凭据，其中 `@` 等符号要做百分号编码。拉取镜像时要在运行时的服务上设置。"
signatures:
- {text: "Proxy Authentication Required", weight: 0.85, generic: true, not_near: [":6443", ":2379", "Unable to connect to the server"]}
- {text: "Received HTTP code 407 from proxy", weight: 0.85, generic: true}
- {text: "CONNECT tunnel failed, response 407", weight: 0.85, generic: true}
- {text: "Proxy Authentication Required", weight: 0.88, near: ["dl.k8s.io", "registry.k8s.io", "kubesphere"], not_near: [":6443", ":2379", "Unable to connect to the server"]}
phrasings:
  en:
  - "the proxy answers 407 during the install"
  - "kk cannot log in to our proxy"
  - "downloads fail because the proxy needs authentication"
  zh:
  - "安装时代理返回 407"
  - "kk 无法通过代理认证"
  - "代理需要认证导致下载失败"
causes: [binary-download-failed, download-source-blocked, image-pull-failed, docker-hub-unreachable, runtime-proxy-broken, chart-repo-unreachable, package-install-failed, sandbox-image-unavailable]
see_also: [howto-proxy]
questions:
- ask: {en: "Does your proxy require a login?", zh: "你的代理需要登录吗？"}
sources:
- https://github.com/kubernetes/kubeadm/issues/977
- https://github.com/kubernetes/kubeadm/issues/324
examples:
  match:
  - "downloading amd64 kubeadm v1.28.8 ...\ncurl: (56) Received HTTP code 407 from proxy after CONNECT"
  - "Failed to pull image \"registry.k8s.io/pause:3.9\": Head \"https://registry.k8s.io/v2/pause/manifests/3.9\": Proxy Authentication Required"
