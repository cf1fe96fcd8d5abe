id: upgrade-path-unsupported
kind: incident
stage: upgrade
certainty: confirmed
title:
  en: KubeKey does not allow that KubeSphere upgrade path
  zh: KubeKey 不允许这条 KubeSphere 升级路径
explanation:
  en: KubeKey upgrades KubeSphere by at most one minor release, and never downwards. It compares the text exactly, so an installed version labelled without its leading v is refused too.
  zh: KubeKey 每次最多把 KubeSphere 升一个次版本，也不能降级。它按字符串精确比较，所以已安装版本的标签缺少前缀 v 时也会被拒绝。
steps:
- en: Upgrade through each minor release in turn, such as 3.2 to 3.3 to 3.4.
  zh: 逐个次版本升级，例如 3.2 到 3.3 再到 3.4。
- en: If the step is already that small, upgrade with the ks-installer manifest instead.
  zh: 如果本来就只差一个次版本，请改用 ks-installer 清单升级。
- en: "If the message names the same version twice, use KubeKey 2.2.1 or later, which can upgrade Kubernetes alone."
  zh: "如果报错中前后两个版本相同，请使用 KubeKey 2.2.1 及以上版本，它支持只升级 Kubernetes。"
signatures:
- {text: "Unsupported upgrade plan", weight: 0.95}
cues:
- {words: "$upgrade + $kubesphere + directly|skip|直接|跨版本 + $fail|$unsupported", weight: 0.7}
conditions:
- {when: "kubekey >= 4.0", effect: rule-out}
phrasings:
  en:
  - "unsupported upgrade plan"
  - "cannot go from 3.1 to 3.4"
  - "kk refuses to skip a release"
  - "direct upgrade is rejected"
  - "downgrade refused"
  - "kk prints an arrow between two releases and calls the plan unsupported"
  - "jumping two KubeSphere releases is refused"
  - "kk will not downgrade KubeSphere"
  - "kk refuses to jump several KubeSphere releases"
  zh:
  - "提示升级计划不支持"
  - "3.1 直接升 3.4 失败"
  - "kk 不让跨版本升级"
  - "跨版本升级报错"
  - "不能降级"
  - "提示 Unsupported upgrade plan"
  - "隔了两个版本 kk 不让升"
  - "想降级 KubeSphere 被拒绝"
  - "从 3.1 直接到 3.4 报错"
  - "想退回旧版 KubeSphere 被拒绝"
  - "预检说不支持这个升级计划"
causes: [upgrade-failed]
see_also: [howto-upgrade-kubesphere]
questions:
- ask: {en: "Are you skipping a minor release of KubeSphere?", zh: "是否跳过了 KubeSphere 的某个次版本？"}
commands:
- run: kubectl get clusterconfiguration -n kubesphere-system ks-installer --show-labels
  purpose: {en: "See the installed version", zh: "查看已安装的版本"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: the version label is one minor release behind the target.", zh: "正常：version 标签只比目标低一个次版本。"}
- run: "./kk upgrade --with-kubernetes ${CURRENT_KUBERNETES} --with-kubesphere ${NEXT_MINOR_RELEASE} -f ${CONFIG}"
  purpose: {en: "Go up one minor release, after a backup", zh: "备份后升级一个次版本"}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/version/kubesphere/ks_installer.go
- https://github.com/kubesphere/kubekey/issues/1813
- https://github.com/kubesphere/kubekey/commit/cb3c2580d3691550be99ea40d3753368c03001ff
examples:
  match:
  - "failed: [cp1] [DependencyCheck] exec failed after 3 retries: Unsupported upgrade plan: v3.1.1 to v3.4.1"
  - "KubeSphere 跨版本升级报错了"
