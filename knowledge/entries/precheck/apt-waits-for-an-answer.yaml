id: apt-waits-for-an-answer
kind: incident
stage: precheck
certainty: likely
title:
  en: "apt is waiting at a prompt that KubeKey cannot answer"
  zh: "apt 在等待一个 KubeKey 无法回答的提示"
explanation:
  en: "KubeKey 3 runs `apt install` without turning prompts off. On Ubuntu 22.04 and later, `needrestart` may then ask which services to restart, and the step never ends."
  zh: "KubeKey 3 执行 `apt install` 时没有关闭交互提示。在 Ubuntu 22.04 及以上版本，`needrestart` 可能会询问要重启哪些服务，这一步就永远不会结束。"
steps:
- en: "Install the packages by hand on each node, and run kk without `--with-packages`. KubeKey 4 has no such flag, and skips packages that are already there."
  zh: "在每个节点手动安装这些软件包，再去掉 `--with-packages` 运行 kk。KubeKey 4 没有这个参数，它会跳过已安装的包。"
- en: "If you interrupted kk, restore the apt sources that it renamed to `*.kubekey.bak` in `/etc/apt`."
  zh: "如果中断过 kk，请恢复 `/etc/apt` 下被它改名为 `*.kubekey.bak` 的软件源。"
signatures:
- {text: "Which services should be restarted", weight: 0.75, generic: true}
- {text: "Daemons using outdated libraries", weight: 0.75, generic: true}
- {text: "No VM guests are running outdated hypervisor", weight: 0.4}
cues:
- {words: "install packages|with-packages|repositorymodule + $stuck + ubuntu|debian|apt", weight: 0.72}
- {words: "needrestart + $stuck|$kubekey", weight: 0.7}
- {words: "install packages|repositorymodule + $stuck|blocks|stays + ubuntu|debian", weight: 0.75}
- {words: "needrestart|whiptail + $stuck|apt|process|进程", weight: 0.78}
phrasings:
  en:
  - "kk hangs at Install packages on Ubuntu 22.04"
  - "with-packages never finishes"
  - "needrestart dialog during install"
  - "apt is still running on the node"
  - "RepositoryModule blocks"
  - "asks which services to restart"
  - "packages installed but kk does not go on"
  - "no output after installing debs"
  - "kk stays at RepositoryModule Install packages on Ubuntu 22.04"
  - "it stops after Scanning processes and Scanning linux images"
  - "apt never exits and uses no CPU"
  zh:
  - "Ubuntu 22.04 卡在 Install packages"
  - "加了 with-packages 一直不结束"
  - "安装时弹出 needrestart"
  - "节点上 apt 一直没退出"
  - "RepositoryModule 卡住"
  - "询问要重启哪些服务"
  - "依赖装完了 kk 不往下走"
  - "装 deb 包之后没有输出"
  - "Ubuntu 22.04 上停在 Install packages 不动"
  - "输出 Scanning processes 之后就没动静了"
  - "装依赖包那步不动也不报错，有 needrestart 进程"
causes: [package-install-failed]
questions:
- ask: {en: 'Is the node Ubuntu 22.04 or later, and does kk hang while it installs packages?', zh: 节点是否为 Ubuntu 22.04 或更新版本，且 kk 卡在安装软件包这一步？}
commands:
- run: pgrep -af 'needrestart|whiptail'
  purpose: {en: Look for a waiting prompt, zh: 查找正在等待的提示}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: either is running while kk waits.', zh: 异常：kk 等待期间有这些进程。}
- run: sudo apt-get install -y socat conntrack ipset ebtables ipvsadm chrony
  purpose: {en: Install the packages by hand, zh: 手动安装软件包}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1686
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/repository/repository_deb.go
- https://github.com/projectcalico/calico/pull/12136
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/native/repository/tasks/install_package.yaml
examples:
  match:
  - "kk create cluster --with-packages hangs at Install packages on Ubuntu 22.04"
  - "ubuntu 上 kk 加了 --with-packages 就卡住不动"
