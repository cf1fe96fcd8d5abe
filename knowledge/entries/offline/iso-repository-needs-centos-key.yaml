id: iso-repository-needs-centos-key
kind: incident
stage: offline
certainty: confirmed
title:
  en: "Old KubeKey checks every RPM ISO against CentOS 7's key"
  zh: "旧版 KubeKey 用 CentOS 7 的密钥校验所有 RPM ISO"
explanation:
  en: "KubeKey 2.0.0 to 3.0.7 set up the ISO as a repository named CentOS7.6-local, with CentOS 7's signing key. On other RPM systems that key file does not exist, so yum refuses the packages."
  zh: "KubeKey 2.0.0 至 3.0.7 把 ISO 配置成名为 CentOS7.6-local 的软件源，并指定 CentOS 7 的签名密钥。其他 RPM 系统上没有这个密钥文件，yum 因此拒绝安装。"
steps:
- en: "Install socat, conntrack, ipset, ebtables, ipvsadm and chrony yourself, and run kk without `--with-packages`."
  zh: "自行安装 socat、conntrack、ipset、ebtables、ipvsadm 和 chrony，再不带 `--with-packages` 运行 kk。"
- en: "Or use KubeKey 3.0.8 or later. It does not check the ISO's signatures at all, so use only an ISO that you trust."
  zh: "或改用 KubeKey 3.0.8 及以上版本。它完全不校验 ISO 中的签名，因此只能使用可信的 ISO。"
signatures:
- {text: "/etc/pki/rpm-gpg/RPM-GPG-KEY-CentOS-7", weight: 0.9, near: ["Couldn't open file"], needs: ["CentOS7.6-local", "install repository package failed", "RepositoryModule"]}
cues:
- {words: "rpm-gpg-key-centos-7|centos7.6-local + iso|with-packages|$offline|$kubekey", weight: 0.75}
conditions:
- {when: "kubekey >= 3.0.8", effect: rule-out}
phrasings:
  en:
  - "kk asks for the CentOS 7 GPG key on AlmaLinux"
  - "the ISO repository is named CentOS7.6-local on another distribution"
  - "RPM-GPG-KEY-CentOS-7 does not exist on the node"
  - "with-packages fails on a GPG key"
  - "the local repository is hard-coded to CentOS 7"
  - "the GPG check of the ISO's RPMs fails"
  - "base-local points at the wrong GPG key"
  - "kk's local yum repository wants a CentOS signing key"
  zh:
  - "kk 在 AlmaLinux 上要 CentOS 7 的 GPG 密钥"
  - "别的发行版上 ISO 源也叫 CentOS7.6-local"
  - "节点上没有 RPM-GPG-KEY-CentOS-7"
  - "with-packages 因 GPG 密钥失败"
  - "本地源写死成了 CentOS 7"
  - "ISO 里 RPM 的 GPG 校验不通过"
  - "base-local 指向的 GPG 密钥不对"
  - "kk 的本地 yum 源要求 CentOS 的签名密钥"
causes: [package-install-failed, kk-step-failed]
questions:
- ask: {en: "Is your KubeKey 3.0.7 or earlier, on a system other than CentOS 7?", zh: "KubeKey 是否为 3.0.7 或更早，且系统不是 CentOS 7？"}
commands:
- run: ./kk version
  purpose: {en: Show KubeKey's version, zh: 查看 KubeKey 版本}
  where: kk-host
  risk: read-only
  expect: {en: 'Affected: v2.0.0 to v3.0.7.', zh: 受影响：v2.0.0 至 v3.0.7。}
- run: sudo yum install -y socat conntrack ipset ebtables ipvsadm chrony
  purpose: {en: Install the dependencies, zh: 安装依赖}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/commit/39ba19b303e5f80ba327d442851b5352f785192a
examples:
  match:
  - "CentOS7.6-local   0.0 B/s | 0 B\nCurl error (37): Couldn't read a file:// file for file:///etc/pki/rpm-gpg/RPM-GPG-KEY-CentOS-7 [Couldn't open file /etc/pki/rpm-gpg/RPM-GPG-KEY-CentOS-7]\ninstall repository package failed"
  - "kk 离线装 AlmaLinux，ISO 源提示找不到 RPM-GPG-KEY-CentOS-7"
