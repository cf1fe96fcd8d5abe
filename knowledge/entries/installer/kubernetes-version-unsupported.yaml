id: kubernetes-version-unsupported
kind: incident
stage: installer
certainty: confirmed
title:
  en: This KubeSphere release may not support this Kubernetes version
  zh: 该 KubeSphere 版本可能不支持此 Kubernetes 版本
explanation:
  en: "Each KubeSphere release supports a range of Kubernetes versions, and the range can differ between patch releases: KubeKey accepts 1.24 from KubeSphere 3.3.1, but not with 3.3.0. The 3.x installer checks only the lower bound, so on a version that is too new it starts and fails later."
  zh: 每个 KubeSphere 版本只支持一定范围的 Kubernetes，而且补丁版本之间也可能不同：KubeKey 从 KubeSphere 3.3.1 起接受 1.24，3.3.0 则不行。3.x 安装器只检查版本下限，所以在过新的版本上会先启动、后失败。
table: versions
steps:
- en: "Choose a KubeSphere release that lists your Kubernetes version, or build the cluster with a listed one. For a new install, `ksdiag plan` picks a pair that fits."
  zh: "选择支持你的 Kubernetes 版本的 KubeSphere，或者用受支持的版本建集群。全新安装可用 `ksdiag plan` 选出匹配的版本。"
signatures:
- {text: "The current k8s version is not supported", weight: 0.95}
- {text: "The current Kubernetes version is not supported", weight: 0.95}
- {text: "does not support running on Kubernetes", weight: 0.9}
- {text: "\"assertion\": \"kubernetes_version", weight: 0.85}
- {text: "chart requires kubeVersion", weight: 0.65, generic: true}
cues:
- {words: "$kubernetes + $version + $unsupported|too new|too old|太高|太新|太低|过高", weight: 0.6}
- {words: "1.22|1.23|1.24|1.25|1.26|1.27|1.28|1.29|1.30|1.31|1.32|1.33|1.34|1.35 + $unsupported + !$kubekey|$upgrade|docker|containerd|etcd|helm", weight: 0.8}
- {words: "1.24|1.25|1.26|1.27|1.28|1.29|1.30 + $unsupported", weight: 0.7}
- {words: "1.24 + !$fail|$install|$upgrade|$node|$kubekey", weight: 0.4}
phrasings:
  en:
  - "1.24"
  - "KubeSphere 3.3 fails on Kubernetes 1.24"
  - "the installer says my k8s version is not supported"
  - "my Kubernetes is too new for KubeSphere"
  - "preinstall stops at the version check"
  - "the preinstall task Stop if kubernetes version is nonsupport fails"
  - "it installed on an older cluster but not on the latest k8s"
  - "kk says this KubeSphere does not support running on my Kubernetes"
  zh:
  - "k8s 1.24 装不上 KubeSphere"
  - "提示 k8s 版本不支持"
  - "Kubernetes 版本太高导致安装失败"
  - "preinstall 版本检查不通过"
  - "KubeSphere 和 k8s 版本不兼容"
  - "预检提示当前 k8s 版本不支持"
  - "换成低版本 k8s 就能装上"
  - "最新的 k8s 上 3.x 装不上"
  - "检查 Kubernetes 版本的断言没通过"
conditions:
- {when: "version_support == depends-on-patch", effect: contributes}
- {when: "version_support == outside-list", effect: contributes}
- {when: "version_support == unsupported", effect: contributes}
- {when: "version_support == unsupported", effect: suggests}
- {when: "config_problems has version-unsupported", effect: shows}
causes: [controller-manager-down, kubesphere-config-missing, installer-wait-hang, installer-task-failed, ks-core-pods-not-ready, ks-apiserver-down, monitoring-task-failed]
see_also: [howto-version-support]
questions:
- ask: {en: "Which exact KubeSphere patch release and Kubernetes version do you run?", zh: "KubeSphere 的准确补丁版本和 Kubernetes 版本是什么？"}
  answers:
  - {en: "Outside the supported range", zh: "不在支持范围内", points_to: [kubernetes-version-unsupported], when: "version_support == unsupported"}
  - {en: "Within the range", zh: "在支持范围内", against: [kubernetes-version-unsupported], when: "version_support == supported"}
commands:
- run: "kubectl version; kubectl -n kubesphere-system get deploy -o wide"
  purpose: {en: "Show both exact versions", zh: "查看两者的确切版本"}
  where: control-plane
  risk: read-only
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/version/kubesphere/ks_installer.go
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/README.md
- https://github.com/kubesphere/ks-installer/issues/526
- https://github.com/kubesphere/kubesphere/issues/2922
examples:
  match:
  - "unsupported 1.24"
  - "fatal: [localhost]: FAILED! => {\"changed\": false, \"evaluated_to\": false, \"msg\": \"The current k8s version is not supported\"}"
  - 装 KubeSphere 时报错，说当前 k8s 版本不支持
  - unsupported 1.24
  - 1.26 不支持
