id: feature-gate-or-flag-removed
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: A feature gate or flag no longer exists in this Kubernetes
  zh: 某个 feature gate 或参数在该版本中已被移除
explanation:
  en: Kubernetes components exit on a gate or flag they do not know. KubeKey 3.0.0 sets `TTLAfterFinished`, which 1.25 removed, and the example configuration lists gates that later releases dropped.
  zh: Kubernetes 组件遇到不认识的 feature gate 或参数会直接退出。KubeKey 3.0.0 会设置 1.25 已移除的 `TTLAfterFinished`，示例配置里也列有后续版本删掉的 gate。
steps:
- en: Remove the named item from `featureGates` or the component's arguments in your configuration. If you did not set it, use a newer KubeKey.
  zh: 从配置的 `featureGates` 或组件参数中删除报错的那一项。如果不是你设置的，请换用更新的 KubeKey。
- en: On a node that is already installed, remove it from the kubelet's files or the static pod too.
  zh: 已经装好的节点上，还要从 kubelet 的配置文件或静态 Pod 中删除它。
- en: "KubeKey 3.0.1 stops setting the gates that 1.25 removed. From 3.0.10, `kk upgrade` also takes `--network-plugin` out of the kubelet's flags for 1.24 and later."
  zh: "KubeKey 3.0.1 不再设置 1.25 已移除的特性门控。从 3.0.10 起，`kk upgrade` 升级到 1.24 及以上时还会去掉 kubelet 的 `--network-plugin` 参数。"
  skip_when: kubekey >= 4
signatures:
- {text: "unrecognized feature gate", weight: 0.92}
- {text: "cannot set feature gate <name> feature is locked", weight: 0.85}
- {text: "failed to parse kubelet flag", weight: 0.8}
- {text: "Error: unknown flag", weight: 0.72, near: ["kube-apiserver", "kube-controller-manager", "kube-scheduler"], unless: ["kk create cluster [flags]"], not_near: ["See 'kubectl <command> --help' for usage"]}
- {text: "admission-plugins plugin <name> is unknown", weight: 0.8}
cues:
- {words: "feature gate|featuregates|feature-gates + unrecognized|unknown|$fail|不识别", weight: 0.72}
- {words: "ttlafterfinished|expandcsivolumes|csistoragecapacity + $fail|$crash", weight: 0.65}
- {words: "kubelet|kube-apiserver|kube-controller-manager + unknown flag + $crash|$fail + !with-kubesphere", weight: 0.65}
phrasings:
  en:
  - "unrecognized feature gate TTLAfterFinished"
  - "kubelet unknown flag"
  - "featureGates from the example break the install"
  - "kubelet fails on 1.25 with kk 3.0.0"
  - "apiserver exits on a removed flag"
  - "the kubelet fails to parse its flags, naming network-plugin"
  - "kube-apiserver exits over an unknown gate"
  - "cannot set feature gate because it is locked"
  - "kubelet exits with an unknown flag"
  zh:
  - "不识别 TTLAfterFinished"
  - "kubelet 提示未知参数"
  - "照抄示例的 featureGates 装不上"
  - "kk 3.0.0 装 1.25 kubelet 失败"
  - "apiserver 因参数被移除而退出"
  - "kubelet 报不认识的启动参数"
  - "apiserver 因为特性门控退出"
  - "配置里的 featureGates 在新版本没有了"
  - "提示 unknown flag --network-plugin"
causes: [kubelet-not-running, kubeadm-init-timeout, kubeadm-join-failed, apiserver-connection-refused, node-not-ready]
checks:
- {use: kubelet-log}
- {use: control-plane-log}
commands:
- run: sudo systemctl daemon-reload && sudo systemctl restart kubelet
  purpose: {en: Restart the kubelet after the edit, zh: 修改后重启 kubelet}
  where: failing-node
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/issues/1593
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/templates/kubeadm_config.go
- https://github.com/kubesphere/kubekey/commit/b5990f429826b7b64dd06f485fe3650f87593816
- https://github.com/kubesphere/kubekey/commit/251a641ede036dd7d4e4e86475562edf79aedea7
examples:
  match:
  - "kubelet[812]: \"command failed\" err=\"failed to parse kubelet flag: unknown flag: --network-plugin\""
  - "kubelet[4410]: \"command failed\" err=\"failed to set feature gates from initial flags-based config: unrecognized feature gate: ExpandCSIVolumes\""
  - "kubelet 报错说不识别某个 feature gate"
  - "E0301 08:00:01.100000 1 run.go:74] \"command failed\" err=\"enable-admission-plugins plugin \\\"PodPreset\\\" is unknown\""
  no_match:
  - "feature_gate.go:237] Setting GA feature gate CSIStorageCapacity=true. It will be removed in a future release."
  - "kube-system kube-apiserver-node1 1/1 Running 0 5m\nerror: unknown flag: --short\nSee 'kubectl version --help' for usage."
