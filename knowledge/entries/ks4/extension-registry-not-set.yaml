id: extension-registry-not-set
kind: incident
stage: ks4
certainty: confirmed
title:
  en: "Extensions still pull from public registries"
  zh: "扩展组件仍从公共仓库拉取镜像"
explanation:
  en: "`global.imageRegistry` covers only ks-core and the Helm job that installs an extension. The extension's own images follow `extension.imageRegistry`, which is empty by default. So the core runs from your registry while every extension's pods fail to pull."
  zh: "`global.imageRegistry` 只作用于 ks-core 和安装扩展组件的 Helm 任务。扩展组件自身的镜像由 `extension.imageRegistry` 决定，默认为空。因此核心组件能从你的仓库启动，扩展组件的 Pod 却拉不到镜像。"
steps:
- en: "Set `extension.imageRegistry`, with the chart that you installed. The registry must hold the extensions' images. Then install the extension again."
  zh: "用安装时的 chart 设置 `extension.imageRegistry`，仓库中必须有扩展组件的镜像。然后重新安装该扩展组件。"
cues:
- {words: "$extension + $image|$pull + $docker-hub|quay.io|public registry|公网|外网 + still|还是|仍然|仍从|还从|依然", weight: 0.75}
- {words: "$extension + global.imageregistry + $pull|$image", weight: 0.72}
conditions:
- {when: "kubesphere < 4.0", effect: rule-out}
phrasings:
  en:
  - "extensions ignore global.imageRegistry"
  - "ks-core uses my registry but extensions still pull from docker.io"
  - "extension pods pull from the internet in an offline 4.x install"
  - "extension.imageRegistry is empty"
  - "the extension's images do not come from my Harbor"
  - "an extension's pods keep their public image names"
  - "the private registry applies to the core but not to extensions"
  - "air-gapped extensions still try quay.io"
  zh:
  - "扩展组件不认 global.imageRegistry"
  - "ks-core 用了私有仓库，扩展组件还是从 docker.io 拉取"
  - "4.x 离线环境里扩展组件的 Pod 仍从外网拉镜像"
  - "extension.imageRegistry 是空的"
  - "扩展组件的镜像没有走我的 Harbor"
  - "扩展组件的 Pod 还是公网镜像地址"
  - "私有仓库只对核心生效，对扩展组件无效"
  - "离线环境的扩展组件仍然访问 quay.io"
causes: [extension-stuck-installing, image-pull-failed]
checks:
- {use: extension-registry, suggests: [unset], refutes: [named]}
commands:
- run: "helm -n kubesphere-system upgrade ks-core ${CHART} --version ${INSTALLED_CHART_VERSION} --reuse-values --set extension.imageRegistry=${PRIVATE_REGISTRY}"
  purpose: {en: "Send extensions to your registry", zh: "让扩展组件使用你的仓库"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/6aae2e93d39da6360eb90725786fdce1c0ecb2b2/content/en/docs/v4.1/03-installation-and-upgrade/02-install-kubesphere/04-offline-installation.adoc
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/templates/kubesphere-config.yaml
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/pkg/controller/core/installplan_controller.go
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "I set global.imageRegistry, but extensions still pull their images from docker.io"
  - "ks-core 走了私有仓库，扩展组件的镜像还是从 docker.io 拉"
