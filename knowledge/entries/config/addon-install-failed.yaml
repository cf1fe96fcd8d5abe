id: addon-install-failed
kind: triage
stage: config
certainty: confirmed
title:
  en: "An add-on from the configuration could not be installed"
  zh: "配置文件中的插件安装失败"
explanation:
  en: "Kubernetes is up by this point. KubeKey installs each item under `addons` from the kk host, which must reach the chart or YAML and the API server."
  zh: "到这一步 Kubernetes 已经装好。KubeKey 从 kk 主机安装 `addons` 下的每一项，因此该主机必须能访问 chart 或 YAML，以及 API Server。"
steps:
- en: "Check the `repo`, `path` and `valuesFile` of the add-on. Offline, download the chart and give its local `path`."
  zh: "检查插件的 `repo`、`path` 和 `valuesFile`。离线环境请先下载 chart，再填写本地 `path`。"
- en: "Or take it out of `addons`, finish the install, and add it with Helm."
  zh: "也可以先从 `addons` 中去掉，装完后再用 Helm 安装。"
signatures:
- {text: "Module[AddonsModule] exec failed", weight: 0.62}
- {text: "Module[AddonModule] exec failed", weight: 0.62}
- {text: "Failed to deploy addons", weight: 0.6}
- {text: "tamplate addon <name> yaml failed", weight: 0.6}
- {text: "Addons not exists", weight: 0.6}
- {text: "Failed to fetch nfs-client-provisioner chart", weight: 0.55}
- {text: "No chart name is specified", weight: 0.65}
- {text: "charts are not installable", weight: 0.5, generic: true}
cues:
- {words: "addons|addon|addonsmodule + $kubekey|config-sample + $fail|$stuck", weight: 0.62}
phrasings:
  en:
  - "kk fails installing addons"
  - "nfs-client addon errors"
  - "AddonsModule exec failed"
  - "chart in config-sample is not installed"
  - "addon valuesFile not found"
  - "addon cannot be fetched offline"
  - "stuck at Install addons"
  - "yaml addon is rejected"
  zh:
  - "kk 安装 addons 失败"
  - "nfs-client 插件报错"
  - "AddonsModule 执行失败"
  - "配置里的 chart 没装上"
  - "找不到插件的 valuesFile"
  - "离线时拉不到插件 chart"
  - "卡在 Install addons"
  - "yaml 插件应用失败"
checks:
- {use: kubekey-log}
questions:
- ask: {en: "What does the error say?", zh: "报错内容是什么？"}
  answers:
  - {en: "The chart repository cannot be reached", zh: "访问不了 chart 仓库", points_to: [chart-repo-unreachable], output: ["is not a valid chart repository"]}
  - {en: "A kind or API version is unknown", zh: "资源类型或 API 版本不存在", points_to: [removed-kubernetes-api], output: ["no matches for kind"]}
  - {en: "Port 6443 does not answer", zh: "6443 端口不通", points_to: [load-balancer-unreachable], output: ["Kubernetes cluster unreachable"]}
  - {en: "Another Helm operation is in progress", zh: "有其他 Helm 操作在进行", points_to: [helm-release-stuck], output: ["another operation"]}
commands:
- run: "helm list -A --deployed --failed --pending --uninstalling"
  purpose: {en: "See which add-ons were installed", zh: "查看哪些插件已安装"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: failed, pending or absent.", zh: "异常：failed、pending 或不存在。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/addons.md
- https://github.com/kubesphere/kubekey/issues/253
- https://github.com/kubesphere/kubekey/issues/2258
examples:
  match:
  - "error: Pipeline[CreateClusterPipeline] execute failed: Module[AddonsModule] exec failed:"
  - "kk 装 addons 的时候失败了"
