id: kubekey4-registry-version-unset
kind: incident
stage: config
certainty: confirmed
title:
  en: "A version that the registry needs is not set"
  zh: "没有设置镜像仓库所需的版本"
explanation:
  en: "KubeKey 4 needs a version for each program of the registry, and the key that the message names is empty."
  zh: "KubeKey 4 需要镜像仓库各程序的版本号，而报错中提到的配置项为空。"
steps:
- en: "Set the key that the message names. For Kubernetes 1.34, KubeKey 4.0.5 uses Harbor v2.10.2, Compose v2.20.3, Docker 25.0.5, registry 2.8.3 and keepalived 2.0.20."
  zh: "设置报错中提到的配置项。对 Kubernetes 1.34，KubeKey 4.0.5 使用 Harbor v2.10.2、Compose v2.20.3、Docker 25.0.5、registry 2.8.3 和 keepalived 2.0.20。"
signatures:
- {text: "must be set when install harbor", weight: 0.93}
- {text: "must be set when install image registry", weight: 0.93}
- {text: "must be set when using HA for image registry", weight: 0.93}
phrasings:
  en:
  - "precheck says a version must be set"
  - "harbor_version must be set"
  - "kk init registry wants dockercompose_version"
  zh:
  - "预检说必须设置某个版本"
  - "提示必须设置 harbor_version"
  - "kk init registry 要求 dockercompose_version"
causes: [kk-step-failed, registry-install-failed]
questions:
- ask: {en: "Is that key missing from your Config, or empty?", zh: "Config 中该项是否缺失或为空？"}
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/precheck/image-registry/tasks/main.yaml
examples:
  match:
  - "stderr: image_registry.harbor_version must be set when install harbor"
