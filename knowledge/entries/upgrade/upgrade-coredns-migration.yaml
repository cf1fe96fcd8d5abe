id: upgrade-coredns-migration
kind: incident
stage: upgrade
certainty: confirmed
title:
  en: kubeadm cannot migrate this CoreDNS version
  zh: kubeadm 无法迁移当前的 CoreDNS 版本
explanation:
  en: During an upgrade kubeadm converts the CoreDNS configuration, but only from versions it knows. A newer or custom-tagged image stops it, often after the control plane is already upgraded.
  zh: 升级时 kubeadm 会转换 CoreDNS 配置，但只认识它已知的版本。镜像版本更新或标签是自定义的就会失败，而此时控制平面往往已经升级完。
steps:
- en: "Use KubeKey 3.1.0 or later, which fixes one cause of this."
  zh: "使用 KubeKey 3.1.0 及以上版本，它修复了其中一种成因。"
  skip_when: kubekey >= 4
- en: Or save the Corefile, set CoreDNS to the version that your current kubeadm lists, and rerun.
  zh: 或先保存 Corefile，把 CoreDNS 改为当前 kubeadm 列出的版本后重跑。
signatures:
- {text: "start version <name> not supported", weight: 0.9, near: ["coredns", "postupgrade"]}
- {text: "unable to migrate CoreDNS ConfigMap", weight: 0.85}
- {text: "ERROR CoreDNSUnsupportedPlugins", weight: 0.7, not_near: ["connection refused"]}
- {text: "open /etc/coredns/Corefile: no such file", weight: 0.6}
- {text: "Error during parsing: Unknown directive 'proxy'", weight: 0.6}
cues:
- {words: "$upgrade + coredns|corefile + migrate|migration|$unsupported|迁移", weight: 0.75}
conditions:
- {when: "kubekey >= 4.0", effect: lower}
phrasings:
  en:
  - "coredns migration fails the upgrade"
  - "start version not supported"
  - "post-upgrade error about coredns"
  - "unsupported coredns plugins"
  - "corefile cannot be migrated"
  - "CoreDNSUnsupportedPlugins stops the upgrade"
  - "unable to migrate the Corefile"
  - "kubeadm does not know my DNS image tag"
  - "CoreDNS crashes on its Corefile after the upgrade"
  zh:
  - "升级时 coredns 迁移失败"
  - "提示 start version 不支持"
  - "升级后处理 coredns 报错"
  - "coredns 插件不支持"
  - "corefile 无法迁移"
  - "升级报 CoreDNSMigration"
  - "Corefile 迁移失败"
  - "控制面升完了卡在 coredns"
  - "提示 coredns 起始版本不支持"
  - "升级后 coredns 因 Corefile 起不来"
causes: [upgrade-failed]
questions:
- ask: {en: "Does the error name a CoreDNS version?", zh: "报错里是否提到某个 CoreDNS 版本？"}
commands:
- run: kubectl get deploy -n kube-system coredns -o wide; kubeadm config images list | grep coredns
  purpose: {en: "Compare the versions", zh: "比较版本"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: the running tag is newer, or custom.", zh: "异常：运行中的标签更新，或是自定义的。"}
  step: 2
- run: "kubectl -n kube-system get cm coredns -o yaml > coredns-backup.yaml && kubectl -n kube-system set image deploy/coredns coredns=${LISTED_IMAGE}"
  purpose: {en: "Save the Corefile and set the listed version", zh: "保存 Corefile 并换成列出的版本"}
  where: control-plane
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/pull/2181
- https://github.com/kubernetes/kubernetes/issues/84326
- https://github.com/kubesphere/kubekey/commit/a2ae6c56751b53fbac6426c905f5adf6b00dac06
examples:
  match:
  - "[upgrade/postupgrade] FATAL post-upgrade error: unable to migrate CoreDNS ConfigMap: start version '1.9.3' not supported"
  - "k8s 升级时提示 coredns 版本不支持"
