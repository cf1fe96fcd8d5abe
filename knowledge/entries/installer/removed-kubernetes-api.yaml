id: removed-kubernetes-api
kind: incident
stage: installer
certainty: confirmed
title:
  en: A manifest uses an API that this Kubernetes has removed
  zh: 清单使用了当前 Kubernetes 已移除的 API
explanation:
  en: Kubernetes 1.22 removed the beta APIs for CRDs, RBAC, webhooks and Ingress. 1.25 removed those for CronJob, PodDisruptionBudget and PodSecurityPolicy, and 1.26 autoscaling/v2beta2. A KubeSphere, KubeKey or chart release from before then fails on them.
  zh: Kubernetes 1.22 移除了 CRD、RBAC、Webhook 和 Ingress 的 beta API，1.25 移除了 CronJob、PodDisruptionBudget 和 PodSecurityPolicy 的，1.26 又移除了 autoscaling/v2beta2。早于这些版本的 KubeSphere、KubeKey 或 Chart 会因此失败。
table: versions
steps:
- en: Use a release that supports your Kubernetes version, or an older Kubernetes.
  zh: 换用支持当前 Kubernetes 的版本，或改用较旧的 Kubernetes。
- en: "If the PodSecurityPolicy is Flannel's, use KubeKey 3.1.0 or later, which leaves it out on Kubernetes 1.25 and later."
  zh: "如果报错的是 Flannel 的 PodSecurityPolicy，请使用 KubeKey 3.1.0 及以上版本，它在 Kubernetes 1.25 及以上不再创建该对象。"
  skip_when: kubekey >= 4
- en: "The ks-core 1.1.2 chart also picks `batch/v1beta1` when the cluster's version has a vendor suffix, such as `-tke.1`. Use chart 1.1.3 or later."
  zh: "集群版本带厂商后缀（如 `-tke.1`）时，ks-core 1.1.2 chart 也会选用 `batch/v1beta1`。请使用 chart 1.1.3 及以上版本。"
  skip_when: kubesphere < 4
signatures:
- {text: "no matches for kind <name> in version \"apiextensions.k8s.io/v1beta1\"", weight: 0.88}
- {text: "no matches for kind <name> in version \"policy/v1beta1\"", weight: 0.88}
- {text: "no matches for kind <name> in version \"batch/v1beta1\"", weight: 0.88}
- {text: "no matches for kind <name> in version \"extensions/v1beta1\"", weight: 0.88}
- {text: "no matches for kind <name> in version \"apps/v1beta", weight: 0.88}
- {text: "no matches for kind <name> in version \"autoscaling/v2beta", weight: 0.88}
- {text: "no matches for kind <name> in version \"rbac.authorization.k8s.io/v1beta1\"", weight: 0.88}
- {text: "no matches for kind <name> in version \"admissionregistration.k8s.io/v1beta1\"", weight: 0.88}
- {text: "no matches for kind <name> in version \"networking.k8s.io/v1beta1\"", weight: 0.88}
- {text: "failed to list *v1beta1.CronJob: the server could not find the requested resource", weight: 0.75}
- {text: "failed to fetch group version resources batch/v1beta1", weight: 0.88}
- {text: "failed to fetch group version resources autoscaling/v2beta2", weight: 0.8}
- {text: "no matches for kind <name> in version \"apiregistration.k8s.io/v1beta1\"", weight: 0.8}
- {text: "no matches for kind <name> in version \"certificates.k8s.io/v1beta1\"", weight: 0.8}
- {text: "failed to list *v1beta1.Ingress: the server could not find the requested resource", weight: 0.75}
- {text: "failed to list *v2beta2.HorizontalPodAutoscaler: the server could not find the requested resource", weight: 0.75}
- {text: "current release manifest contains removed kubernetes api", weight: 0.8, generic: true}
cues:
- {words: "v1beta1|v2beta2|podsecuritypolicy + removed|no matches|no longer|移除|废弃|$unsupported", weight: 0.7}
- {words: "batch/v1beta1|policy/v1beta1|extensions/v1beta1|autoscaling/v2beta2 + $fail", weight: 0.65}
- {words: "podsecuritypolicy + resource mapping not found|no matches", weight: 0.8}
- {words: "extensions/v1beta1|extensions/v1beta|apps/v1beta1|apps/v1beta2 + $unsupported|removed|废弃|apps/v1", weight: 0.78}
phrasings:
  en:
  - "no matches for kind PodDisruptionBudget in policy/v1beta1"
  - "CronJob batch/v1beta1 is not found on 1.25"
  - "the installer uses deprecated APIs"
  - "v1beta1 CRDs fail on 1.22"
  - "resource mapping not found"
  - "apiextensions.k8s.io/v1beta1 is not recognised when I apply the installer"
  - "unable to build kubernetes objects for PodSecurityPolicy"
  - "the HorizontalPodAutoscaler v2beta2 kind is gone"
  - "the chart picks batch/v1beta1 for a CronJob on a new cluster"
  - "a vendor suffix in the Kubernetes version makes the chart choose an old API"
  - "PodDisruptionBudget in policy/v1beta1 is not found"
  zh:
  - "policy/v1beta1 找不到 PodDisruptionBudget"
  - "1.25 上没有 batch/v1beta1"
  - "安装器用了已废弃的 API"
  - "1.22 上 v1beta1 的 CRD 创建失败"
  - "提示 resource mapping not found"
  - "apply 时提示 v1beta1 没有匹配的类型"
  - "新集群上 PodDisruptionBudget 创建不了"
  - "yaml 里的 apiVersion 已经废弃"
  - "CronJob 的 batch/v1beta1 找不到"
  - "新集群上 chart 还在用 batch/v1beta1 的 CronJob"
  - "k8s 版本号带厂商后缀，chart 选了旧 API"
  - "找不到 policy/v1beta1 的 PodDisruptionBudget"
causes: [controller-manager-down, clusterconfiguration-crd-missing, installer-task-failed, monitoring-task-failed, network-plugin-deploy-failed, installer-wait-hang, ks-apiserver-down, ks-apiserver-crds-missing, ks-core-install-timeout, service-mesh-install-failed, jenkins-not-ready]
checks:
- {use: ks-controller-log}
see_also: [howto-version-support]
questions:
- ask: {en: "Is your Kubernetes newer than the release or chart that you are installing supports?", zh: "你的 Kubernetes 是否比正在安装的版本或 chart 所支持的更新？"}
commands:
- run: kubectl version; kubectl api-versions | grep beta
  purpose: {en: "See which beta APIs remain", zh: "查看还有哪些 beta API"}
  where: control-plane
  risk: read-only
  expect: {en: "The one in the error is absent.", zh: "报错中的那个不会出现。"}
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/reference/using-api/deprecation-guide.md
- https://github.com/kubesphere/ks-installer/issues/2179
- https://github.com/kubesphere/kubesphere/issues/5423
- https://github.com/kubesphere/kubesphere/issues/5734
- https://github.com/kubesphere/kubekey/commit/8521c145bb291b1248942deca8b875011ecd3af8
- https://github.com/kubesphere/kubesphere/commit/3798bcd452226844e63a2d41003030bf135e51d3
examples:
  match:
  - "error: unable to recognize \"prometheus-podDisruptionBudget.yaml\": no matches for kind \"PodDisruptionBudget\" in version \"policy/v1beta1\""
  - The KubeSphere install fails because policy/v1beta1 was removed
