id: required-tools-missing
kind: incident
stage: precheck
certainty: confirmed
title:
  en: conntrack, socat or another required tool is missing
  zh: 节点缺少 conntrack、socat 等必需工具
explanation:
  en: "KubeKey needs `curl`, `openssl` and `tar` on every node, and kubeadm needs `iptables` and `ip`. KubeKey 3 also stops without `conntrack` and `socat`, although kubeadm needs neither for Kubernetes 1.32 and later. KubeKey 1 to 3 do not install them by default; an empty cell in the precheck table shows which node lacks what."
  zh: "KubeKey 要求每个节点都有 `curl`、`openssl` 和 `tar`，kubeadm 需要 `iptables` 和 `ip`。缺少 `conntrack` 或 `socat` 时 KubeKey 3 也会停止，尽管 Kubernetes 1.32 及以上的 kubeadm 已不需要这两个工具。KubeKey 1 到 3 默认不会安装它们，预检表格里的空格就是对应节点缺少的工具。"
steps:
- en: Install them on every node, not only the kk host, then run kk again.
  zh: 在每个节点（不只是 kk 所在机器）上安装，然后重新运行 kk。
- en: "Offline, put the OS package ISO in the artifact and add `--with-packages`. KubeKey 4 has no such flag, and packs the ISOs listed in `download.iso`."
  zh: "离线环境下，把系统依赖 ISO 打进制品，并加上 `--with-packages`。KubeKey 4 没有这个参数，它会打包 `download.iso` 中列出的 ISO。"
signatures:
- {text: "conntrack is required", weight: 0.88, unless: ["conntrack <version> already installed", "is already installed", "are already installed", "it's already installed", "have already installed", "I've already installed", "I already installed", "installed already", "are installed", "installed conntrack", "installed socat", "已经安装", "已经装", "conntrack <version> 已安装", "已安装 conntrack", "都已安装", "已安装了", "装了 conntrack", "装了 socat", "明明"]}
- {text: "socat is required", weight: 0.88, unless: ["socat <version> already installed", "is already installed", "are already installed", "it's already installed", "have already installed", "I've already installed", "I already installed", "installed already", "are installed", "installed conntrack", "installed socat", "已经安装", "已经装", "socat <version> 已安装", "已安装 socat", "都已安装", "已安装了", "装了 conntrack", "装了 socat", "明明"]}
- {text: "conntrack not found in system path", weight: 0.9, not_near: ["WARNING FileExisting-conntrack"]}
- {text: "[ERROR FileExisting-iptables]: iptables not found", weight: 0.9}
- {text: "[ERROR FileExisting-ip]: ip not found", weight: 0.85}
- {text: "tar: command not found", weight: 0.8, generic: true}
- {text: "tar: 未找到命令", weight: 0.8, generic: true}
- {text: "openssl: command not found", weight: 0.75, generic: true}
- {text: "curl: command not found", weight: 0.8, needs: ["kubekey", "Failed to download"]}
- {text: "curl: not found", weight: 0.8, needs: ["kubekey", "Failed to download"]}
- {text: "socat not found", weight: 0.8, near: ["port forwarding"], generic: true}
- {text: "Iptables not found", weight: 0.85, near: ["NAT chain"], generic: true}
- {text: "failed to find iptables", weight: 0.8, generic: true}
- {text: "make-ssl-etcd.sh", weight: 0.8, near: ["exited with status 127"]}
- {text: "[ERROR FileExisting-<name>]: <name> not found in system path", weight: 0.75, not_near: ["[ERROR FileExisting-crictl]: crictl not found"]}
- {text: "gzip: Cannot exec: No such file", weight: 0.65, generic: true}
- {text: "[ERROR FileExisting-nsenter]: nsenter not found", weight: 0.85}
cues:
- {words: "conntrack|socat + $missing|required|需要|必须 + !already|已经|明明|装了|装过 + !warning", weight: 0.72}
- {words: "tar|openssl|curl|iptables + not installed|command not found|未找到命令|没装", weight: 0.55}
- {words: "conntrack|socat|conntrack-tools + $install + $kubekey + !already|已经|明明|装了|装过", weight: 0.62}
- {words: "conntrack + socat + need|required|necessary|需要|必须 + !already|已经|明明|装了|装过", weight: 0.75}
- {words: "dependencies|packages|依赖|软件包 + before running|before installing|prerequisite|哪些依赖|什么依赖|提前装|预先安装 + $kubekey|$node + !$offline + !$fail", weight: 0.72}
phrasings:
  en:
  - "conntrack is required"
  - "precheck says socat is missing"
  - "kk exits after the table of tools"
  - "tar not found on a minimal install"
  - "which packages does the precheck want"
  - "the table has blanks and kk will not continue"
  - "kubeadm stops and asks for conntrack"
  - "a minimal OS has no tar for kk"
  - "which packages must be on the nodes before running kk"
  - "are socat and conntrack always needed"
  - "can kk install the dependencies for me"
  - "it complains that iptables is not there"
  - "do the workers need socat too"
  - "preflight says iptables or ip is not found in system path"
  zh:
  - "提示 conntrack is required"
  - "预检说缺少 socat"
  - "打印完检查表格就退出了"
  - "最小化安装没有 tar"
  - "节点缺少依赖包"
  - "表格里有几项是空的，kk 不往下走"
  - "最小化系统没有 socat"
  - "节点缺依赖，预检直接退出"
  - "运行 kk 之前节点上要装哪些依赖"
  - "socat 和 conntrack 是必须的吗"
  - "能不能让 kk 自动安装依赖"
  - "提示没有 iptables"
  - "精简系统缺少 ip、iptables 命令"
conditions:
- {when: "missing_tools has conntrack", effect: suggests}
- {when: "missing_tools has socat", effect: suggests}
causes: [kubeadm-preflight-failed, kubeadm-init-timeout, kubeadm-join-failed, container-runtime-not-running, binary-download-failed, file-copy-failed]
checks:
- {use: required-tools, proves: [required], suggests: [basic], refutes: [none]}
- {use: runtime-log}
see_also: [tool-not-in-path]
commands:
- run: sudo apt-get install -y conntrack socat ebtables ipset ipvsadm iptables curl openssl tar
  purpose: {en: Install them on Debian or Ubuntu, zh: 在 Debian、Ubuntu 上安装}
  where: every-node
  risk: changes
  step: 1
- run: sudo yum install -y conntrack socat ebtables ipset ipvsadm iptables curl openssl tar
  purpose: {en: Install them on the RHEL family, zh: 在 RHEL 系上安装}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/confirm/tasks.go
- https://github.com/kubernetes/kubernetes/blob/0023c4112b2080131683f5e869e7ee5d32bfef5d/cmd/kubeadm/app/preflight/checks.go
- https://github.com/kubesphere/kubekey/issues/1592
- https://github.com/moby/moby/issues/50197
- https://github.com/kubesphere/kubekey/issues/49
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/offline.md
- https://github.com/kubernetes/kubernetes/pull/126953
- https://github.com/kubernetes/kubernetes/pull/127151
examples:
  match:
  - "10:02:11 UTC [ERRO] node1: conntrack is required.\n10:02:11 UTC [ERRO] node1: socat is required."
  - "kk 预检提示缺少 conntrack"
  - "Package curl-7.29.0-59.el7.x86_64 already installed and latest version\n10:02:11 UTC [ERRO] node1: conntrack is required."
  no_match:
  - "[WARNING FileExisting-socat]: socat not found in system path"
