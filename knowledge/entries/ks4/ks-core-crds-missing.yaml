id: ks-core-crds-missing
kind: incident
stage: ks4
certainty: likely
title:
  en: The 4.x chart's CRDs are not in the cluster
  zh: 集群里缺少 4.x chart 的 CRD
explanation:
  en: ks-core creates objects of its own custom kinds, so their CRDs must come first. That fails when a tool renders the chart without them, or when older 3.x CRDs of the same name remain, which Helm does not replace.
  zh: ks-core 会创建自定义类型的对象，所以 CRD 必须先存在。如果工具渲染 chart 时没有带上 CRD，或集群里留有同名的 3.x CRD（Helm 不会替换），就会失败。
steps:
- en: "On a cluster without KubeSphere 3.x, apply the unpacked chart's CRDs, then install again. If 3.x is installed, follow the upgrade guide instead."
  zh: "集群中没有 KubeSphere 3.x 时，先应用解压后 chart 中的 CRD，再重新安装。如果已装有 3.x，请改按升级指南操作。"
signatures:
- {text: "no matches for kind <name> in version \"iam.kubesphere.io/v1beta1\"", weight: 0.88}
- {text: "no matches for kind <name> in version \"tenant.kubesphere.io/v1beta1\"", weight: 0.88}
- {text: "no matches for kind <name> in version \"kubesphere.io/v1alpha1\"", weight: 0.85, not_near: ["installer.kubesphere.io", "kubekey.kubesphere.io"]}
cues:
- {words: "ks-core + crd + $missing|first|先", weight: 0.72}
phrasings:
  en:
  - "ensure CRDs are installed first for ks-core"
  - "resource mapping not found on 4.x"
  - "helmfile cannot render ks-core"
  - "installing 4 over 3 fails"
  - "no matches for GlobalRole v1beta1"
  - "no matches for kind GlobalRole in iam.kubesphere.io/v1beta1"
  - "Argo CD cannot sync the ks-core chart for unknown kinds"
  - "helm template then apply fails on custom resources"
  zh:
  - "ks-core 提示先安装 CRD"
  - "4.x 安装报 resource mapping not found"
  - "渲染 ks-core 失败"
  - "在 3.x 上装 4 报错"
  - "找不到 GlobalRole v1beta1"
  - "装 ks-core 提示先安装 CRD"
  - "报 resource mapping not found"
  - "3.x 留下的 CRD 导致 v4 装不上"
  - "用 argocd 部署时 GlobalRole 类型不存在"
see_also: [howto-upgrade-to-4]
questions:
- ask: {en: "Did this cluster run KubeSphere 3.x, or did a tool other than Helm apply the chart?", zh: "这个集群是否装过 KubeSphere 3.x，或者 chart 是由 Helm 以外的工具应用的？"}
commands:
- run: kubectl api-versions | grep iam.kubesphere.io
  purpose: {en: "See which CRDs exist", zh: "查看现有的 CRD 版本"}
  where: control-plane
  risk: read-only
  expect: {en: "Nothing: none installed. Only v1alpha2: they are from 3.x.", zh: "无输出：未安装。只有 v1alpha2：来自 3.x。"}
- run: "kubectl apply -f ks-core/charts/ks-crds/crds/"
  purpose: {en: "Create the CRDs", zh: "创建 CRD"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/6361
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/Chart.yaml
examples:
  match:
  - "Error: unable to build kubernetes objects from release manifest: resource mapping not found for name: \"anonymous\": no matches for kind \"GlobalRole\" in version \"iam.kubesphere.io/v1beta1\""
  - "helm 装 ks-core 提示缺少 crd"
