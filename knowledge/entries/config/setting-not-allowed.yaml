id: setting-not-allowed
kind: incident
stage: config
certainty: confirmed
title:
  en: "KubeKey does not accept a value in the configuration"
  zh: "KubeKey 不接受配置中的某个取值"
explanation:
  en: "A check before the install rejected the setting that the message names. KubeKey 4 takes `docker` or `containerd` as `cri.container_manager`."
  zh: "安装前的检查拒绝了报错中提到的配置项。KubeKey 4 的 `cri.container_manager` 只能是 `docker` 或 `containerd`。"
steps:
- en: "Correct or add that setting and run kk again. A file written by `kk create config` shows the names that your release uses."
  zh: "修正或补上该设置，再运行 kk。`kk create config` 生成的文件会列出你的版本使用的名称。"
- en: "In KubeKey 4.0.6, `kube-ovn` passes this check but installs no network plugin."
  zh: "在 KubeKey 4.0.6 中，`kube-ovn` 能通过这项检查，但不会安装任何网络插件。"
  skip_when: "kubekey < 4"
- en: "With KubeKey 3, `--container-manager` takes `docker`, `containerd`, `crio` or `isula`, `registry.auths` is a map from each registry to its login, and a manifest lists one type under `kubernetesDistributions`. KubeKey 3.0 allows only one `registry` host."
  zh: "KubeKey 3 中，`--container-manager` 只能是 `docker`、`containerd`、`crio` 或 `isula`；`registry.auths` 是从仓库地址到登录信息的映射；清单的 `kubernetesDistributions` 只能有一种类型。KubeKey 3.0 只允许一台 `registry` 主机。"
  skip_when: kubekey >= 4
signatures:
- {text: "The specified container manager <name> is not supported", weight: 0.92}
- {text: "Unsupported container runtime:", weight: 0.85}
- {text: "Invalid storage disk configuration on host", weight: 0.9}
- {text: "unsupported cluster kubernetes type", weight: 0.85}
- {text: "unsupport container runtime", weight: 0.9}
- {text: "The number of registry node cannot be greater than 1", weight: 0.92}
- {text: "This network plugin is not supported", weight: 0.9}
- {text: "etcd backup cannot last more than one day", weight: 0.9}
- {text: "Failed to Parse Registry Auths configuration", weight: 0.9}
- {text: "types of kubernetes distributions can't be different", weight: 0.9}
- {text: "the length of kubernetes distributions can't be 0", weight: 0.9}
cues:
- {words: "container_manager + invalid|$unsupported", weight: 0.6}
phrasings:
  en:
  - "kk 4 rejects my container manager"
  - "unsupported container runtime typo"
  - "config assertion fails before installing"
  - "storage disk configuration invalid"
  zh:
  - "kk 4 不接受我写的运行时"
  - "运行时名字写错了"
  - "还没开始装配置校验就失败"
  - "存储磁盘配置无效"
  - "断言失败，说填的值不在支持的列表里"
causes: [registry-install-failed, network-plugin-deploy-failed]
questions:
- ask: {en: "Does the message name a setting from your file?", zh: "报错是否提到了配置文件中的某一项？"}
commands:
- run: "grep -nE 'container_?[mM]anager|deployment_type|type:|_cidr|_version' ${CONFIG}"
  purpose: {en: "See the settings that are checked", zh: "查看会被校验的配置项"}
  where: kk-host
  risk: read-only
  expect: {en: "Compare them with the message.", zh: "与报错内容对照。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/01-cluster_require.yaml
- https://github.com/kubesphere/kubekey/blob/v3.1.12/cmd/kk/cmd/create/cluster.go
- https://github.com/kubesphere/kubekey/blob/v3.1.12/cmd/kk/pkg/registry/docker_registry_config.go
- https://github.com/kubesphere/kubekey/blob/v3.1.12/cmd/kk/pkg/pipelines/artifact_export.go
- https://github.com/kubesphere/kubekey/blob/v3.0.13/cmd/kk/apis/kubekey/v1alpha2/cluster_types.go
examples:
  match:
  - "kk 报错 The specified container manager \"crio\" is not supported"
