id: kubekey4-etcd-type-refused
kind: incident
stage: config
certainty: confirmed
title:
  en: "KubeKey 4 has other names for the kinds of etcd"
  zh: "KubeKey 4 的 etcd 部署类型名称已改变"
explanation:
  en: "KubeKey 3's `kubekey` and `kubeadm` are gone. `external` runs etcd as a service on the etcd hosts, and `internal` as a static pod."
  zh: "KubeKey 3 的 `kubekey` 和 `kubeadm` 已不再使用。`external` 表示在 etcd 主机上以服务方式运行，`internal` 表示以静态 Pod 运行。"
steps:
- en: "Set `etcd.deployment_type` to `external` or `internal`, and run kk again."
  zh: "把 `etcd.deployment_type` 设为 `external` 或 `internal`，然后重新运行 kk。"
signatures:
- {text: "Invalid etcd deployment type", weight: 0.93}
phrasings:
  en:
  - "invalid etcd deployment type"
  - "kk 4 rejects etcd type kubekey"
  - "deployment_type must be internal or external"
  zh:
  - "etcd 部署类型无效"
  - "kk 4 不接受 etcd 类型 kubekey"
  - "deployment_type 只能是 internal 或 external"
causes: [kk-step-failed]
questions:
- ask: {en: "Did you change `etcd.deployment_type`?", zh: "你改过 `etcd.deployment_type` 吗？"}
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/precheck/etcd/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/defaults/defaults/main/01-cluster_require.yaml
examples:
  match:
  - "stderr: Invalid etcd deployment type: \"kubekey\". Expected \"internal\" or \"external\"."
