id: upgrade-target-not-newer
kind: incident
stage: upgrade
certainty: confirmed
title:
  en: "kk upgrade had no newer version to go to"
  zh: "kk upgrade 的目标版本不比当前版本新"
explanation:
  en: "KubeKey 3 takes its target from `--with-kubernetes`, then from the configuration file, then from a built-in default that may be older than your cluster. It skips an equal target and stops at an older one, both without an error. It never downgrades."
  zh: "KubeKey 3 依次从 `--with-kubernetes`、配置文件、内置默认值取目标版本，而默认值可能比集群还旧。目标相同时会跳过，目标更旧时会退出，两种情况都不报错。它不支持降级。"
steps:
- en: "Run it again with both `-f` and `--with-kubernetes`. Type the two hyphens yourself: a dash copied from a web page is not read as a flag."
  zh: "同时带上 `-f` 和 `--with-kubernetes` 重新执行。两个连字符请手动输入：从网页复制的长横线不会被识别为参数。"
- en: "Check the `kubernetes version:` line of the confirmation before you answer yes."
  zh: "输入 yes 之前，先核对确认信息中的 `kubernetes version:` 一行。"
signatures:
- {text: "The current version (<version>) is greater than the target version", weight: 0.92}
- {text: "desired version to upgrade is less than the max version in cluster", weight: 0.92}
cues:
- {words: "$upgrade + $kubekey + same version|still the same|not changed|unchanged|does not upgrade|did not upgrade|nothing changed|没有变|没变|没有变化|还是原来|还是旧", weight: 0.7}
- {words: "$kubekey + $upgrade|$kubernetes + downgrade|older version|降级|倒退", weight: 0.68}
- {words: "$upgrade + skipped|跳过 + every|all|全部|全都 + task|step|任务|步骤", weight: 0.62}
conditions:
- {when: "kubekey >= 4.0", effect: rule-out}
phrasings:
  en:
  - "kk upgrade succeeds but the version is the same"
  - "kubekey does not upgrade Kubernetes"
  - "every upgrade task is skipped"
  - "kk upgrade offers an older version"
  - "the upgrade confirmation shows a downgrade"
  - "can kk downgrade Kubernetes"
  - "kubelet version unchanged after kk upgrade"
  - "current version is greater than the target version"
  - "the upgrade ends in seconds with its tasks skipped"
  zh:
  - "kk upgrade 成功但版本没变"
  - "kubekey 没有升级 Kubernetes"
  - "升级任务全部 skipped"
  - "kk upgrade 提示升级到更旧的版本"
  - "升级确认里版本倒退"
  - "kk 能给 Kubernetes 降级吗"
  - "kk 升级后 kubelet 还是旧版本"
  - "当前版本高于目标版本"
see_also: [howto-upgrade-kubernetes]
questions:
- ask: {en: "Is the second version on kk's `kubernetes version:` line the same as the first, or older?", zh: "kk 输出的 `kubernetes version:` 一行中，第二个版本是否与第一个相同或更旧？"}
commands:
- run: "kubectl get nodes"
  purpose: {en: "See the current version", zh: "查看当前版本"}
  where: control-plane
  risk: read-only
  expect: {en: "Your target must be newer than the VERSION column.", zh: "目标版本必须高于 VERSION 列。"}
- run: "./kk upgrade --with-kubernetes ${TARGET_VERSION} -f ${CONFIG}"
  purpose: {en: "Upgrade to a named version, after a backup", zh: "备份后升级到指定版本"}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1933
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/prepares.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/common/loader.go
examples:
  match:
  - "The current version (v1.26.5) is greater than the target version (v1.23.10)"
  - "kk upgrade 执行成功但是 k8s 版本没有变"
