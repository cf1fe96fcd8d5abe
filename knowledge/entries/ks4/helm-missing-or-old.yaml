id: helm-missing-or-old
kind: incident
stage: ks4
certainty: confirmed
title:
  en: "Helm is missing, or too old for the install command"
  zh: "没有安装 Helm，或版本太旧"
explanation:
  en: "KubeSphere 4 is installed by the Helm on your own machine. `--create-namespace` needs Helm 3.2 or later, and `--take-ownership`, which newer guides use, needs 3.17 or later."
  zh: "KubeSphere 4 由你本机的 Helm 安装。`--create-namespace` 需要 Helm 3.2 及以上，较新文档里的 `--take-ownership` 需要 3.17 及以上。"
steps:
- en: "Install Helm 3.17 or a later 3.x release, check that it comes first in PATH, and run the command again."
  zh: "安装 Helm 3.17 或更新的 3.x 版本，确认 PATH 中优先使用它，然后重新执行命令。"
signatures:
- {text: "unknown flag: --take-ownership", weight: 0.92}
- {text: "unknown flag: --create-namespace", weight: 0.9, generic: true}
- {text: "helm: command not found", weight: 0.8, needs: ["ks-core"], not_near: ["artifact", "package.sh"]}
- {text: "Command 'helm' not found", weight: 0.65, needs: ["ks-core"]}
- {text: "helm: 未找到命令", weight: 0.65, needs: ["ks-core"]}
cues:
- {words: "helm + too old|版本太低|版本过低|版本太旧 + ks-core|$kubesphere + !tiller", weight: 0.72}
- {words: "helm command not found|helm 未找到命令|没有 helm 命令|找不到 helm", weight: 0.75}
phrasings:
  en:
  - "helm does not know the take-ownership flag"
  - "helm rejects create-namespace"
  - "there is no helm command for installing ks-core"
  - "my helm is too old"
  - "which helm version does ks-core need"
  - "only Helm 2 is on this machine"
  - "the helm command from the guide has an unknown flag"
  - "do I need to upgrade helm first"
  zh:
  - "helm 不认识 take-ownership 参数"
  - "helm 不支持 create-namespace"
  - "装 ks-core 时找不到 helm 命令"
  - "helm 版本太低"
  - "ks-core 需要哪个版本的 helm"
  - "机器上只有 Helm 2"
  - "文档里的 helm 命令提示未知参数"
  - "要先升级 helm 吗"
  - "执行安装命令提示找不到 helm 命令"
checks:
- {use: helm-version, suggests: [old, not-installed], refutes: [recent, four]}
commands:
- run: "tar -xzf ${HELM_ARCHIVE} && sudo install linux-*/helm /usr/local/bin/helm"
  purpose: {en: "Install Helm from its release archive", zh: "从发布包安装 Helm"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
- https://github.com/helm/helm/blob/v3.17.0/cmd/helm/upgrade.go
- https://github.com/helm/helm/blob/v3.2.0/cmd/helm/upgrade.go
examples:
  match:
  - "helm upgrade --install -n kubesphere-system ks-core $chart --take-ownership\nError: unknown flag: --take-ownership"
  - "helm install ks-core ks-core-1.1.4.tgz\nbash: helm: command not found"
