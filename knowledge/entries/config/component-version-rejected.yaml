id: component-version-rejected
kind: incident
stage: config
certainty: confirmed
title:
  en: A component's version does not fit the Kubernetes version
  zh: 组件版本与 Kubernetes 版本不匹配
explanation:
  en: KubeKey 4 checks the network plugin, etcd and containerd against the Kubernetes version, and kubeadm checks etcd. The message names the one that is out of range. This often follows editing only `kube_version` in a generated file.
  zh: KubeKey 4 会按 Kubernetes 版本检查网络插件、etcd 和 containerd，kubeadm 也会检查 etcd。报错会指出哪个组件不在允许范围内。只改了生成文件里的 `kube_version` 时经常出现。
steps:
- en: With KubeKey 4, generate the configuration again with `--with-kubernetes` set to your version, and keep its component versions.
  zh: 使用 KubeKey 4 时，用 `--with-kubernetes` 指定目标版本重新生成配置，并保留其中的组件版本。
  skip_when: kubekey < 4
- en: If the component was already on the node, upgrade it to at least the version in the message.
  zh: 如果该组件是节点上原有的，请把它升级到报错要求的版本以上。
signatures:
- {text: "is not allowed for the selected Kubernetes version", weight: 0.93}
- {text: "The specified etcd version is too old", weight: 0.93}
- {text: "The detected containerd version <version> is below the minimum required", weight: 0.9}
- {text: "kubeadm only supports external etcd version", weight: 0.9}
- {text: "Downgrading etcd is not supported", weight: 0.92}
- {text: "networking is only supported in Kubernetes v1.20.0 or newer", weight: 0.9}
- {text: "Hybridnet requires Kubernetes version", weight: 0.9}
cues:
- {words: "calico|cilium|etcd|containerd + $version + not allowed|too old|太低|过低|不允许", weight: 0.6}
- {words: "kube_version + $change + $fail", weight: 0.45}
- {words: "containerd|calico|cilium|etcd + $version + $mismatch + precheck|预检", weight: 0.65}
phrasings:
  en:
  - "Calico version is not allowed for this Kubernetes"
  - "etcd version is too old"
  - "containerd is below the minimum"
  - "changed kube_version and precheck fails"
  - "kubeadm wants a newer external etcd"
  - "I changed only kube_version and the precheck asserts on calico"
  - "kk 4 wants a newer etcd for this release"
  - "the cilium version assertion fails"
  zh:
  - "Calico 版本不被允许"
  - "etcd 版本太低"
  - "containerd 低于最低要求"
  - "改了 kube_version 后预检失败"
  - "kubeadm 要求更高版本的 etcd"
  - "只改了 kube_version，预检就不通过"
  - "提示 calico 版本不在允许范围"
  - "etcd 版本低于要求"
  - "预检说 containerd 版本太低"
  - "预检提示 containerd 或 etcd 版本与 k8s 不匹配"
causes: [kubeadm-preflight-failed, etcd-health-check-failed, kubeadm-init-timeout]
questions:
- ask: {en: "Did you edit a version in the file, or reuse a component already on the node?", zh: "你是否手动改过文件里的版本，或沿用了节点上已有的组件？"}
commands:
- run: "mkdir -p fresh && ./kk create config --with-kubernetes ${KUBERNETES_VERSION} -o fresh/"
  purpose: {en: "Write a configuration with matching versions", zh: "生成组件版本匹配的配置"}
  where: kk-host
  risk: changes
  skip_when: "kubekey < 4"
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/cni/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/etcd/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/cri/tasks/main.yaml
- https://github.com/kubernetes/kubernetes/blob/0023c4112b2080131683f5e869e7ee5d32bfef5d/cmd/kubeadm/app/preflight/checks.go
examples:
  match:
  - "[localhost]: The selected Calico version (v3.25.2) is not allowed for the selected Kubernetes version (v1.33.1)."
  - "kk 4 预检说 etcd 版本太低"
