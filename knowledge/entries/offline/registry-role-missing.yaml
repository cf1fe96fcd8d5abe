id: registry-role-missing
kind: incident
stage: offline
certainty: confirmed
title:
  en: No host has the `registry` role
  zh: 没有主机被指定为 `registry` 角色
explanation:
  en: "`kk init registry` installs on the host listed under `roleGroups.registry`. A generated configuration has no such group."
  zh: "`kk init registry` 会把仓库装到 `roleGroups.registry` 下的主机上，而自动生成的配置里没有这个组。"
steps:
- en: 'Under `roleGroups`, add `registry: [NAME]`, naming one host from `hosts`. For Harbor, also set `type: harbor` in the `registry` section.'
  zh: '在 `roleGroups` 下添加 `registry: [主机名]`，主机须在 `hosts` 中。使用 Harbor 时还要在 `registry` 部分设置 `type: harbor`。'
  skip_when: kubekey >= 4
- en: List one host in the inventory's `image_registry` group, and set `image_registry.type` to `harbor` or `docker-registry`.
  zh: 在 inventory 的 `image_registry` 组中列出一台主机，并把 `image_registry.type` 设为 `harbor` 或 `docker-registry`。
  skip_when: kubekey < 4
signatures:
- {text: "[registry] node not found in the roleGroups", weight: 0.95}
- {text: "index out of range [0] with length 0", weight: 0.8, needs: ["RegistryPackageModule", "NewInitRegistryPipeline", "kk init registry"]}
- {text: "The number of registry must be greater then 0", weight: 0.9}
cues:
- {words: "init registry + panic|rolegroups", weight: 0.7}
- {words: "registry + rolegroups + $missing", weight: 0.55}
- {words: "registry + rolegroups + only|只有|$missing + init|初始化", weight: 0.75}
phrasings:
  en:
  - "init registry says node not found"
  - "kk init registry panics"
  - "no registry in roleGroups"
  - "which host gets harbor"
  - "registry role is not set"
  - "init registry crashes with index out of range"
  - "kk finishes init registry without installing anything"
  - "it asks me to specify a registry node"
  zh:
  - "init registry 提示找不到节点"
  - "kk init registry 直接 panic"
  - "roleGroups 里没有 registry"
  - "harbor 装在哪台机器"
  - "没配置 registry 角色"
  - "init registry 一执行就数组越界"
  - "提示找不到 registry 节点"
  - "roleGroups 里没写 registry"
  - "初始化仓库什么也没装就结束了"
causes: [registry-install-failed, binary-download-failed, kk-panicked]
questions:
- ask: {en: 'Does `roleGroups` lack a `registry` group?', zh: '`roleGroups` 中是否没有 `registry` 组？'}
  skip_when: kubekey >= 4
- ask: {en: 'With KubeKey 4, is the inventory''s `image_registry` group missing or commented out?', zh: 使用 KubeKey 4 时，inventory 中的 `image_registry` 组是否缺失或被注释？}
  skip_when: kubekey < 4
commands:
- run: sed -n '/roleGroups:/,/controlPlaneEndpoint:/p' ${CONFIG}
  purpose: {en: Show the role groups, zh: 查看角色组}
  where: kk-host
  risk: read-only
  expect: {en: 'Good: registry lists one host.', zh: 正常：registry 下有一台主机。}
  skip_when: kubekey >= 4
- run: ./kk init registry -f ${CONFIG} -a ${ARTIFACT}
  purpose: {en: Then install the registry, zh: 然后安装镜像仓库}
  where: kk-host
  risk: changes
  step: 1
  skip_when: kubekey >= 4
- run: ./kk init registry -i inventory.yaml -c config.yaml -a ${ARTIFACT}
  purpose: {en: Then install the registry, zh: 然后安装镜像仓库}
  where: kk-host
  risk: changes
  step: 2
  skip_when: kubekey < 4
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/binaries/module.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/registry.md
- https://github.com/kubesphere/website/blob/1e8117e354d9af3f8971b1767c812a6536f1184a/content/en/docs/v3.4/installing-on-linux/introduction/air-gapped-installation.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/image-registry/README.md
examples:
  match:
  - "[FATA] [registry] node not found in the roleGroups of the configuration file"
  - "kk init registry panics straight away"
