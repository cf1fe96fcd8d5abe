id: howto-private-registry
kind: howto
stage: offline
certainty: confirmed
title:
  en: Use a private registry or a mirror
  zh: 使用私有仓库或镜像加速器
explanation:
  en: A mirror only speeds up Docker Hub, while a private registry replaces it and must hold every image. KubeKey 4 has `cri.registry.mirrors` and `image_registry.auth.registry`; KubeKey 3 has `registryMirrors` and `privateRegistry` under `registry`. With Helm, set `global.imageRegistry` and `extension.imageRegistry`; with the 3.x installer, `local_registry`.
  zh: 加速器只是加快 Docker Hub，私有仓库则取代它，必须包含所有镜像。KubeKey 4 对应 `cri.registry.mirrors` 和 `image_registry.auth.registry`；KubeKey 3 对应 `registry` 下的 `registryMirrors` 和 `privateRegistry`。Helm 设置 `global.imageRegistry` 和 `extension.imageRegistry`；3.x 安装器设置 `local_registry`。
steps:
- en: KubeKey 4 has `cri.registry.mirrors`, and `image_registry.dockerio_registry`, `quayio_registry` and `k8sio_registry` to replace each source. Its private registry and login are `registry`, `username` and `password` under `image_registry.auth`.
  zh: KubeKey 4 使用 `cri.registry.mirrors`，并可用 `image_registry.dockerio_registry`、`quayio_registry` 和 `k8sio_registry` 分别替换各个来源。私有仓库及其账号是 `image_registry.auth` 下的 `registry`、`username` 和 `password`。
  skip_when: kubekey < 4
- en: In KubeKey 3, add `auths` for the registry's login, and `namespaceOverride` for a single project.
  zh: KubeKey 3 用 `auths` 配置仓库登录信息，用 `namespaceOverride` 指定单一项目。
  skip_when: kubekey >= 4
- en: If Docker is already installed, put `registry-mirrors` in /etc/docker/daemon.json yourself and restart it.
  zh: 如果已经装了 Docker，请自己在 /etc/docker/daemon.json 中配置 `registry-mirrors` 并重启。
cues:
- {words: "$registry|mirror|加速器|镜像加速|镜像源 + configure|use|set|specify|$change|配置|使用|指定|设置 + !$went-wrong + !$untrusted + !$timeout + !$devops|密钥|保密字典|secret", weight: 0.76}
- {words: "namespaceoverride|privateregistry|registrymirrors|local_registry + !$went-wrong", weight: 0.7}
- {words: "$registry + local|own|本地|自己的|私有 + $docker-hub + still|instead|还是|仍然 + !$timeout", weight: 0.78}
- {words: "harbor|nexus|artifactory|私有仓库 + 拉镜像|拉取|pull from|come from + $asking + $kubekey|$installer + !$went-wrong + !$timeout", weight: 0.8}
phrasings:
  en:
  - "use my own harbor"
  - "configure a registry mirror"
  - "change the image registry"
  - "what does namespaceOverride do"
  - "pull from a private registry"
  - "pull everything from our Nexus"
  - "where do registry credentials go in config-sample"
  - "add a Docker Hub accelerator"
  - "point ks-installer at a local registry"
  - "can kk set up Harbor for me"
  - "put all images under one project"
  - "what are auths and insecureRegistries for"
  - "containerd mirror settings through kk"
  - "change the domain name of the registry that kk installs"
  - "pull the Kubernetes images from another registry than docker.io/kubesphere"
  - "set dockerio_registry or image_registry in kk 4"
  - "override the image host in helm values"
  - "set a pull-through cache on all nodes at install time"
  - "make kubekey and ks-installer use Artifactory or Nexus"
  zh:
  - "怎么使用自己的 harbor"
  - "配置镜像加速器"
  - "修改镜像仓库地址"
  - "namespaceOverride 是什么"
  - "指定私有仓库安装"
  - "想从公司的 Harbor 拉镜像"
  - "仓库账号密码写在哪"
  - "镜像加速地址怎么填"
  - "ks-installer 怎么指向本地仓库"
  - "镜像都放一个项目下怎么配"
  - "auths 字段怎么写"
  - "containerd 怎么换源"
  - "kk 装的 harbor 怎么改域名"
  - "能不能不用 docker.io/kubesphere 的镜像，换成别的源"
  - "kk 4 的 dockerio_registry 怎么配"
  - "镜像加速是在 kk 里配还是改 daemon.json"
  - "怎么配置私有镜像仓库"
  - "registryMirrors 镜像加速器怎么配置"
  - "namespaceRewrite 怎么用"
  - "基础镜像换成 k8s 官方的 registry.k8s.io"
  - "一定要用 harbor 吗，能不能换轻量的 registry"
  - "ks-core 的镜像地址换成自己的仓库"
see_also: [howto-offline-install, howto-deploy-registry]
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/installation/configure-booster.md
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/values.yaml
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/reference/config.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/02-image_registry.yaml
examples:
  match:
  - "How do I configure a private registry in KubeKey?"
  - "kk 怎么配置镜像加速器？"
