id: centos-repos-retired
kind: incident
stage: precheck
certainty: confirmed
title:
  en: CentOS's package mirrors have been retired
  zh: CentOS 的官方软件源已经下线
explanation:
  en: CentOS Linux is past its end of life, and `mirrorlist.centos.org` no longer exists. yum therefore cannot install socat, conntrack or anything else until it is pointed at the archive.
  zh: CentOS Linux 已停止维护，`mirrorlist.centos.org` 也已下线。在把软件源改到归档站之前，yum 无法安装 socat、conntrack 等任何软件。
steps:
- en: Point the repositories at `vault.centos.org`, or a mirror of it, on every node.
  zh: 在每个节点把软件源改为 `vault.centos.org` 或它的镜像站。
- en: "For a new cluster, prefer a maintained OS: the archive gets no security updates."
  zh: 新集群建议使用仍在维护的系统，归档源不再有安全更新。
signatures:
- {text: "Could not resolve host: mirrorlist.centos.org", weight: 0.88, generic: true}
- {text: "Cannot find a valid baseurl for repo: base/7", weight: 0.75, generic: true}
- {text: "No URLs in mirrorlist", weight: 0.85, generic: true}
cues:
- {words: "centos + yum + mirror|repo|源 + $fail|$unreachable|失效", weight: 0.6}
- {words: "mirrorlist.centos.org", weight: 0.75}
phrasings:
  en:
  - "yum cannot install conntrack on CentOS 7"
  - "mirrorlist.centos.org does not resolve"
  - "no valid baseurl for repo"
  - "CentOS 8 appstream metadata fails"
  - "yum repos are dead"
  - "failed to download metadata for repo appstream"
  - "the base repo returns 404 on every mirror"
  - "no URLs in mirrorlist"
  - "yum no longer works on CentOS 7 so I cannot install conntrack"
  zh:
  - "CentOS 7 上 yum 装不了 conntrack"
  - "mirrorlist 无法解析"
  - "yum 找不到有效的 baseurl"
  - "CentOS 8 下载元数据失败"
  - "yum 源失效了"
  - "yum 提示找不到有效的 baseurl"
  - "CentOS 官方源 404 了"
  - "appstream 元数据下载失败"
  - "系统停止维护后装不了 socat"
  - "centos7 的 yum 源失效，装不了 socat 和 conntrack"
  - "CentOS 停止维护后依赖装不上"
causes: [package-install-failed, node-dns-failure, required-tools-missing]
checks:
- {use: centos-mirrorlist, suggests: [retired], refutes: [none]}
commands:
- run: sudo sed -i.bak -e 's/^mirrorlist=/#mirrorlist=/' -e 's|^#baseurl=http://mirror.centos.org|baseurl=http://vault.centos.org|' /etc/yum.repos.d/CentOS-*.repo
  purpose: {en: Switch to the archive, zh: 切换到归档源}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/epics-base/epics-base/issues/524
- https://github.com/gravitational/teleport/pull/43785
examples:
  match:
  - "Preparing nodes for kk:\n14: curl#6 - \"Could not resolve host: mirrorlist.centos.org; Unknown error\"\nCannot find a valid baseurl for repo: base/7/x86_64"
  - "给 k8s 节点装依赖，提示 mirrorlist.centos.org 解析不了"
