id: etcd-downgrade-refused
kind: incident
stage: etcd
certainty: confirmed
title:
  en: "The etcd release is older than the one that is installed"
  zh: "指定的 etcd 版本低于已安装的版本"
explanation:
  en: "etcd does not start on data from a later minor release. KubeKey 4 refuses any older target, though its message has the two versions the wrong way round."
  zh: "etcd 不能使用更高次版本写入的数据。KubeKey 4 会拒绝任何更低的目标版本，但它的报错把两个版本说反了。"
steps:
- en: "Set `etcd.etcd_version` to the installed release or a later one, and run kk again."
  zh: "把 `etcd.etcd_version` 设为已安装的版本或更高版本，然后重新运行 kk。"
  methods: ["kubekey-4"]
- en: "Put back the etcd release that last ran on this node. Keep its data folder."
  zh: "换回该节点上次运行的 etcd 版本，并保留数据目录。"
signatures:
- {text: "invalid downgrade; server version is lower than determined cluster version", weight: 0.95}
- {text: "Installed etcd version: <version> is lower than target etcd version", weight: 0.93}
phrasings:
  en:
  - "etcd refuses a downgrade"
  - "kk says the installed etcd is lower than the target"
  - "an older etcd will not start on my data"
  zh:
  - "etcd 拒绝降级"
  - "kk 提示已安装的 etcd 低于目标版本"
  - "旧版 etcd 用现有数据起不来"
causes: [etcd-health-check-failed, apiserver-connection-refused]
checks:
- {use: etcd-log}
questions:
- ask: {en: "Did a newer etcd run on this node before?", zh: "该节点以前运行过更高版本的 etcd 吗？"}
sources:
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/server/etcdserver/version/downgrade.go
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/etcd/prepare/tasks/main.yaml
examples:
  match:
  - "stderr: Installed etcd version: 3.6.5 is lower than target etcd version: v3.5.21"
  - "etcd[988]: {\"level\":\"panic\",\"msg\":\"invalid downgrade; server version is lower than determined cluster version\",\"current-server-version\":\"3.5.13\"}"
