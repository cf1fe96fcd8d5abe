id: howto-supported-os
kind: howto
stage: precheck
certainty: confirmed
title:
  en: Supported operating systems
  zh: 支持哪些操作系统
explanation:
  en: KubeKey 4.0 accepts Ubuntu, CentOS, Kylin and Rocky, and from 4.0.6 Debian. KubeKey 3.1 lists Ubuntu 16.04–22.04, Debian 9–12, CentOS and RHEL 7, AlmaLinux 9.0 and SLES 15, and recommends kernel 4.15 or later. Other Linux systems may work but are not listed; nor are Windows or macOS nodes.
  zh: KubeKey 4.0 接受 Ubuntu、CentOS、麒麟和 Rocky，4.0.6 起还接受 Debian。KubeKey 3.1 列出了 Ubuntu 16.04–22.04、Debian 9–12、CentOS 和 RHEL 7、AlmaLinux 9.0 及 SLES 15，建议内核 4.15 及以上。其他 Linux 可能可用但未列出；Windows 和 macOS 节点也不在其中。
steps:
- en: "In KubeKey 4, `cluster_require.allow_unsupported_distribution_setup: true` lets you try another system."
  zh: "KubeKey 4 中，设置 `cluster_require.allow_unsupported_distribution_setup: true` 可在其他系统上尝试。"
  skip_when: kubekey < 4
cues:
- {words: "$support + $os|rocky|almalinux|openeuler|kylin|uos|anolis|windows|macos|麒麟|欧拉|统信|龙蜥 + !$arm + !iso", weight: 0.8}
- {words: "$support + centos|ubuntu|debian|rhel + !$arm + !iso + !$went-wrong + !$kubernetes", weight: 0.72}
- {words: "centos|ubuntu|debian|rhel|rocky|openeuler|kylin|麒麟|欧拉 + 可以装在|能装在|能在|可以在|can i install on|can it be installed on|be installed on + !$arm + !iso", weight: 0.75}
- {words: "rhel|suse|sles|amazon linux|flatcar|oracle linux|alibaba cloud linux|fedora + tested|$support|certified + !$went-wrong + !$arm + !iso", weight: 0.74}
- {words: "windows server|win10|win11|macbook + $install|$worker + can i|可以|能否|能不能 + !$went-wrong + !$console", weight: 0.74}
- {words: "debian|ubuntu|centos|rhel|redhat|rocky|almalinux|openeuler|anolis|uos|麒麟|欧拉|统信|龙蜥 + 可以用 kk|能用 kk|可以安装吗|能安装吗|能装吗|可以装吗|可以部署吗|能部署吗|适配 + !$went-wrong + !$arm + !iso + !$requirements", weight: 0.8}
- {words: "windows 节点|windows node|windows worker|windows 容器 + $asking + !$went-wrong", weight: 0.82}
not_about: "$other-software|kubectl on|install kubectl|安装 kubectl"
phrasings:
  en:
  - "which operating systems are supported"
  - "does it work on rocky 9"
  - "is ubuntu 24.04 supported"
  - "install on windows"
  - "support for openEuler"
  - "which Linux should I choose"
  - "has anyone run it on openEuler"
  - "can I install on Windows or a Mac"
  - "what to use now that CentOS is gone"
  - "is Oracle Linux or Amazon Linux fine"
  - "may nodes run different distros"
  - "what kernel is recommended"
  - "is the newest Debian tested"
  - "does it work on Ubuntu 22.04 or 24.04"
  - "is Rocky 9 supported"
  - "can kubekey be installed on CentOS 8"
  - "my distribution is not in the supported list"
  - "is RHEL 9 or SUSE tested"
  - "official support for Amazon Linux"
  - "can nodes be Windows or a MacBook"
  - "list of compatible distributions"
  - "does kk support Ubuntu 20.04 and CentOS 8"
  zh:
  - "支持哪些操作系统"
  - "麒麟 V10 能装吗"
  - "支持 ubuntu 24.04 吗"
  - "欧拉系统可以吗"
  - "windows 上能部署吗"
  - "用哪个 Linux 比较好"
  - "银河麒麟 V10 能装吗"
  - "Windows 上可以部署吗"
  - "CentOS 停更后推荐什么系统"
  - "国产系统适配了哪些"
  - "节点系统不一样行不行"
  - "对内核有什么要求"
  - "欧拉上有人装过吗"
  - "支持 Rocky 9 吗"
  - "可以装在 CentOS 8 上吗"
  - "Ubuntu 24.04 能用吗"
  - "我的系统不在支持列表里"
  - "能在 Windows 上直接部署吗，必须是 Linux 吗"
  - "希望支持 Ubuntu 24.04、Debian 13 系统"
  - "有计划适配 openEuler、龙蜥、统信 UOS 吗"
  - "支持的操作系统"
  - "Windows 节点"
  - "openEuler 在支持范围内吗"
  - "Debian 12 系统"
  - "麒麟系统"
  - "什么时候支持 AlmaLinux"
  - "什么时候支持 Rocky、openEuler 新版本"
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/README.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/01-cluster_require.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/reference/config.md
examples:
  match:
  - "Does KubeKey support Rocky Linux?"
  - "kk 支持麒麟操作系统吗？"
