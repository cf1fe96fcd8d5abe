id: kubekey4-package-iso-ignored
kind: incident
stage: offline
certainty: confirmed
title:
  en: "KubeKey 4.0.4 and earlier ignore the package ISO"
  zh: "KubeKey 4.0.4 及更早的 4.x 不使用软件包 ISO"
explanation:
  en: "KubeKey 4.0.0 to 4.0.4 mount the ISO, but then test for it under the wrong name. They fall back to the node's own apt or yum repositories, which an offline node cannot reach."
  zh: "KubeKey 4.0.0 至 4.0.4 会挂载 ISO，但随后检查的文件名不对，于是改用节点自带的 apt 或 yum 源，而离线节点访问不了这些源。"
steps:
- en: "Use KubeKey 4.0.5 or later."
  zh: "改用 KubeKey 4.0.5 及以上版本。"
- en: "Or install socat, conntrack, ipset, ebtables, ipvsadm and chrony on every node first."
  zh: "或先在每个节点上装好 socat、conntrack、ipset、ebtables、ipvsadm 和 chrony。"
signatures:
- {text: "based repository and install required system packages](<id>) run failed", weight: 0.66, needs: ["v4.0.0", "kk 4.0.0", "kubekey 4.0.0", "v4.0.1", "kk 4.0.1", "kubekey 4.0.1", "v4.0.2", "kk 4.0.2", "kubekey 4.0.2", "v4.0.3", "kk 4.0.3", "kubekey 4.0.3", "v4.0.4", "kk 4.0.4", "kubekey 4.0.4"]}
cues:
- {words: "iso + 4.0.0|4.0.1|4.0.2|4.0.3|4.0.4|v4.0.0|v4.0.1|v4.0.2|v4.0.3|v4.0.4 + apt|yum|online|ignored|在线|外网|没用", weight: 0.8}
conditions:
- {when: "kubekey < 4.0", effect: rule-out}
- {when: "kubekey >= 4.0.5", effect: rule-out}
phrasings:
  en:
  - "kk 4.0.4 ignores the ISO and uses online repositories"
  - "repository.iso is mounted but yum goes to the internet"
  - "KubeKey 4 offline still runs apt-get update against public mirrors"
  - "the local ISO repository is never configured by kk 4"
  - "kk 4.0.3 does not install packages from the ISO"
  - "the ISO is copied but not used"
  - "kk 4 takes the No local ISO found branch"
  - "the ISO test in install_package.yaml is always false"
  zh:
  - "kk 4.0.4 不用 ISO 而是走在线源"
  - "repository.iso 已挂载，yum 却还访问外网"
  - "KubeKey 4 离线时仍对公网源执行 apt-get update"
  - "kk 4 没有配置本地 ISO 源"
  - "kk 4.0.3 不从 ISO 安装依赖包"
  - "ISO 复制过去了却没用上"
  - "kk 4 走了 No local ISO found 分支"
  - "install_package.yaml 里对 ISO 的判断总是不成立"
causes: [package-install-failed, kk-step-failed]
questions:
- ask: {en: "Is this an install from an ISO with KubeKey 4.0.0 to 4.0.4?", zh: "是否在用 KubeKey 4.0.0 至 4.0.4 从 ISO 安装？"}
commands:
- run: ./kk version
  purpose: {en: Show KubeKey's version, zh: 查看 KubeKey 版本}
  where: kk-host
  risk: read-only
  expect: {en: 'Affected: v4.0.0 to v4.0.4.', zh: 受影响：v4.0.0 至 v4.0.4。}
- run: p="socat conntrack ipset ebtables ipvsadm chrony"; sudo apt-get install -y $p || sudo yum install -y $p
  purpose: {en: Install the dependencies, zh: 安装依赖}
  where: every-node
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/commit/25380f5bf5ecf61e4a057afe558e4786ea6f6288
- https://github.com/kubesphere/kubekey/blob/v4.0.4/builtin/core/roles/native/repository/tasks/install_package.yaml
examples:
  match:
  - "kk 4.0.4 ignores my ISO and runs yum against the online repositories"
  - "kk 4.0.3 离线安装，ISO 放好了却还是走在线 apt 源"
