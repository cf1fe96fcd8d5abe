id: os-not-supported
kind: incident
stage: precheck
certainty: confirmed
title:
  en: KubeKey does not recognise the operating system
  zh: KubeKey 不识别该操作系统
explanation:
  en: KubeKey 4.0.6 accepts only Ubuntu, Debian, CentOS, Kylin and Rocky, by the `ID` in `/etc/os-release`. Earlier releases check the OS when they install packages, and handle only apt and yum.
  zh: KubeKey 4.0.6 根据 `/etc/os-release` 里的 `ID` 判断系统，只接受 Ubuntu、Debian、CentOS、Kylin 和 Rocky。更早的版本只在安装依赖包时检查系统，且只支持 apt 和 yum。
steps:
- en: 'Install the dependencies yourself, then set `cluster_require: {allow_unsupported_distribution_setup: true}` under `spec`, at your own risk. Debian needs neither from 4.0.6.'
  zh: '先自行安装依赖，再在 `spec` 下设置 `cluster_require: {allow_unsupported_distribution_setup: true}`，风险自担。4.0.6 起 Debian 无需这样做。'
  skip_when: kubekey < 4
- en: Install socat, conntrack, ipset, ebtables, ipvsadm and chrony yourself, then leave out `--with-packages`.
  zh: 自行安装 socat、conntrack、ipset、ebtables、ipvsadm 和 chrony，然后去掉 `--with-packages`。
  skip_when: kubekey >= 4
- en: Nodes also need `/bin/bash`, which Alpine lacks by default.
  zh: 节点上还必须有 `/bin/bash`，Alpine 默认没有。
signatures:
- {text: "The operating system <name> is not recognized or supported", weight: 0.93}
- {text: "unsupported operation system", weight: 0.9}
- {text: "Unsupported operating system", weight: 0.75, generic: true}
- {text: "can't detect the main package repository", weight: 0.9}
- {text: "sudo: /bin/bash: command not found", weight: 0.8, needs: ["Greetings", "Failed to exec command"]}
- {text: "\"assertion\": \"ansible_os_family in", weight: 0.9}
cues:
- {words: "$os + $unsupported|not recognized|不识别 + $kubekey", weight: 0.6}
- {words: "openeuler|anolis|uos|almalinux|欧拉|龙蜥|统信 + $unsupported", weight: 0.45}
- {words: "rhel|sles|suse|$os + supported list|支持列表 + precheck|预检 + not|isn't|不在", weight: 0.72}
phrasings:
  en:
  - "kk says my OS is not supported"
  - "openEuler is not recognized"
  - "precheck rejects AlmaLinux"
  - "unsupported operation system with with-packages"
  - "kubekey 4 refuses my distro"
  - "the supported_os_distributions assertion fails"
  - "kk cannot work out the package manager"
  - "unsupported operation system on a RHEL clone"
  - "precheck says the distribution is not in the supported list"
  - "kk cannot determine the package manager"
  zh:
  - "kk 提示操作系统不支持"
  - "欧拉系统不被识别"
  - "龙蜥预检不通过"
  - "加 with-packages 报系统不支持"
  - "kubekey 4 不认我的发行版"
  - "预检提示当前发行版不在支持列表"
  - "欧拉上 kk 说系统不支持"
  - "识别不了包管理器"
  - "os-release 的 ID 不被认可"
  - "检查操作系统类型不通过"
causes: [package-install-failed]
questions:
- ask: {en: 'Is the node''s system something other than Ubuntu, Debian, CentOS, Kylin or Rocky?', zh: 节点的系统是否不是 Ubuntu、Debian、CentOS、麒麟或 Rocky？}
commands:
- run: grep -E '^(ID|ID_LIKE|VERSION_ID)=' /etc/os-release
  purpose: {en: See how the OS names itself, zh: 查看系统标识}
  where: failing-node
  risk: read-only
  expect: {en: 'Good: one of the accepted IDs.', zh: 正常：属于支持的 ID。}
- run: p="socat conntrack ipset ebtables ipvsadm chrony"; sudo apt-get install -y $p || sudo yum install -y $p
  purpose: {en: Install the dependencies, zh: 安装依赖}
  where: every-node
  risk: changes
  step: 1
  skip_when: kubekey < 4
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/os/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/01-cluster_require.yaml
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/repository/repository.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/tasks.go
- https://github.com/kubesphere/kubekey/issues/1736
- https://github.com/kubesphere/kubekey/commit/575520734f6fe9c24c2e5b23e1918c2e992268eb
examples:
  match:
  - "Error: task [OS | Fail if operating system is not supported](default/create-cluster-abcde) run failed:\n[node1]: The operating system \"openEuler\" is not recognized or supported."
  - "kk 提示我的操作系统不支持"
