id: howto-deploy-registry
kind: howto
stage: offline
certainty: confirmed
title:
  en: "Have KubeKey set up an image registry"
  zh: "用 KubeKey 搭建镜像仓库"
explanation:
  en: 'Give one host the registry''s role, and run `kk init registry`. In KubeKey 4, that is the inventory''s `image_registry` group, with `image_registry.type`; in KubeKey 3, the `registry` role group, with `registry.type: harbor` for Harbor. Log in to Harbor as `admin` with `Harbor12345`, and change that.'
  zh: '为一台主机分配仓库角色，然后运行 `kk init registry`。KubeKey 4 使用 inventory 的 `image_registry` 组和 `image_registry.type`；KubeKey 3 使用 `registry` 角色组，Harbor 需设置 `registry.type: harbor`。Harbor 用 `admin` 和 `Harbor12345` 登录，请修改该密码。'
steps:
- en: KubeKey 4 takes `image_registry.type`, and `image_registry.ha_vip` for a highly available Harbor, under the inventory's `spec.vars`. List the host in its `image_registry` group, and run `kk init registry -i inventory.yaml`.
  zh: KubeKey 4 使用 `image_registry.type`，高可用 Harbor 还需设置 `image_registry.ha_vip`，都写在 inventory 的 `spec.vars` 下。把主机列入其中的 `image_registry` 组，再执行 `kk init registry -i inventory.yaml`。
  skip_when: kubekey < 4
- en: KubeKey 3 takes `-f FILE`, and by default installs the light Docker registry, under the name in `privateRegistry`. Its Harbor lives in /opt/harbor, with data in /mnt/registry.
  zh: KubeKey 3 使用 `-f 文件`，默认以 `privateRegistry` 中的名称安装轻量的 Docker registry。它的 Harbor 位于 /opt/harbor，数据在 /mnt/registry。
  skip_when: kubekey >= 4
- en: For two Harbors with KubeKey 3.1, list both hosts under `registry`. Its harbor-ha guide then adds replication between them and a keepalived VIP.
  zh: 用 KubeKey 3.1 部署两台 Harbor 时，把两台主机都写入 `registry` 组，再按 harbor-ha 文档配置互相复制和 keepalived VIP。
  skip_when: kubekey >= 4
cues:
- {words: "init registry + $asking|是什么|还是 + !$went-wrong + !$stuck + !$version + !data dir|目录", weight: 0.8}
- {words: "harbor + $kubekey + default password|默认密码|默认账号|初始密码|$ha + !$went-wrong", weight: 0.82}
- {words: "$kubekey + 搭仓库|搭建仓库|搭建镜像仓库|部署 harbor|安装 harbor|搭 harbor|deploy harbor|install harbor|set up a registry + $asking + !$went-wrong + !$version + !$arm", weight: 0.78}
- {words: "harbor|$registry + 自动装|自动安装|自动部署|单独一台 + $asking + $kubekey|$offline + !$went-wrong", weight: 0.8}
phrasings:
  en:
  - "how do I use kk init registry"
  - "can kubekey deploy Harbor"
  - "docker registry or Harbor"
  - "default password of the Harbor that kk installs"
  - "where is Harbor installed"
  - "highly available Harbor with kk"
  - "what is the registry role for"
  - "set up a local registry when we have none"
  zh:
  - "kk init registry 怎么用"
  - "kk 能帮我搭建镜像仓库吗"
  - "装的是 harbor 还是 docker registry"
  - "kk 装的 harbor 默认密码"
  - "harbor 安装在哪个目录"
  - "kk 部署高可用 harbor"
  - "registry 角色是干什么的"
  - "harbor 是 kk 自动装的吗，要单独一台机器吗"
  - "kk 能帮忙部署一个 harbor 吗"
  - "kubekey 装的 harbor 支持高可用吗"
see_also: [howto-private-registry, howto-offline-install]
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/registry.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/registry/templates/harbor.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/registry/tasks.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/image-registry/README.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/harbor-ha.md
examples:
  match:
  - "How do I use kk init registry?"
  - "kk 装的 harbor 默认密码是什么？"
