id: clusterconfiguration-crd-missing
kind: incident
stage: installer
certainty: confirmed
title:
  en: The ClusterConfiguration CRD does not exist
  zh: ClusterConfiguration 的 CRD 不存在
explanation:
  en: kubesphere-installer.yaml creates this CRD, so it must be applied first and succeed. Old manifests define it with an API that Kubernetes 1.22 removed. Editing the apiVersion in cluster-configuration.yaml does not help.
  zh: 这个 CRD 由 kubesphere-installer.yaml 创建，所以必须先成功应用它。旧版清单定义 CRD 所用的 API 已在 Kubernetes 1.22 中移除。修改 cluster-configuration.yaml 的 apiVersion 没有用。
steps:
- en: Apply kubesphere-installer.yaml, read its output, then apply the configuration. On Kubernetes 1.22 or later, use KubeSphere 3.2 or later.
  zh: 先应用 kubesphere-installer.yaml 并查看输出，再应用配置。Kubernetes 1.22 及以上请使用 KubeSphere 3.2 或更新版本。
  skip_when: kubesphere >= 4
- en: "KubeSphere 4.x has no ks-installer or ClusterConfiguration. It is installed and configured with the ks-core Helm chart."
  zh: "KubeSphere 4.x 没有 ks-installer 和 ClusterConfiguration，它通过 ks-core Helm chart 安装和配置。"
  skip_when: kubesphere < 4
signatures:
- {text: "no matches for kind \"ClusterConfiguration\" in version \"installer", weight: 0.93}
- {text: "the server doesn't have a resource type \"cc\"", weight: 0.75}
- {text: "the server doesn't have a resource type \"clusterconfiguration", weight: 0.75}
- {text: "CustomResourceDefinition \"clusterconfigurations.installer.kubesphere.io\" is invalid", weight: 0.85}
- {text: "cluster-configuration.yaml\": namespaces \"kubesphere-system\" not found", weight: 0.72}
cues:
- {words: "clusterconfiguration|cluster-configuration + no matches|unable to recognize|无法识别|不识别", weight: 0.7}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "no matches for kind ClusterConfiguration"
  - "cannot apply cluster-configuration.yaml"
  - "ensure CRDs are installed first for ks-installer"
  - "kubectl does not know the cc resource"
  - "unable to recognize the cluster configuration"
  - "the second kubectl apply says unable to recognize"
  - "installer.kubesphere.io/v1alpha1 is not known to my cluster"
  - "the server doesn't have a resource type clusterconfiguration"
  zh:
  - "提示没有 ClusterConfiguration 这种类型"
  - "cluster-configuration.yaml 应用不了"
  - "提示先安装 CRD"
  - "kubectl 不认识 cc 资源"
  - "无法识别集群配置文件"
  - "apply 第二个 yaml 时提示 no matches for kind"
  - "集群不认识 ClusterConfiguration"
  - "cluster-configuration.yaml 应用不上"
  - "提示没有 installer.kubesphere.io 这个资源"
  - "先应用了 cluster-configuration.yaml，提示 resource mapping not found"
  - "没有 installer.kubesphere.io 的 CRD"
causes: [installer-pod-not-running]
see_also: [howto-version-support]
checks:
- {use: installer-configuration, suggests: [no-crd], refutes: [none, present]}
commands:
- run: kubectl apply -f kubesphere-installer.yaml && kubectl apply -f cluster-configuration.yaml
  purpose: {en: "Apply the two files in order", zh: "按顺序应用两个文件"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/issues/2260
- https://github.com/kubernetes/website/blob/main/content/en/docs/reference/using-api/deprecation-guide.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/README.md
examples:
  match:
  - "error: unable to recognize \"cluster-configuration.yaml\": no matches for kind \"ClusterConfiguration\" in version \"installer.kubesphere.io/v1alpha1\""
  - apply cluster-configuration.yaml 时报错无法识别
