id: kernel-modules-missing
kind: incident
stage: precheck
certainty: likely
title:
  en: The running kernel's modules or config file are missing
  zh: 当前内核缺少模块或配置文件
explanation:
  en: kubeadm reads the running kernel's configuration, and the runtime needs modules such as `overlay` and `ip_tables`. They are absent on some cut-down kernels, and after a kernel update without a reboot.
  zh: kubeadm 要读取当前内核的配置，容器运行时还需要 `overlay`、`ip_tables` 等模块。精简内核，或升级内核后还没重启时，这些文件可能不存在。
steps:
- en: Reboot if the kernel was updated. Otherwise reinstall the package for the running kernel.
  zh: 如果升级过内核，请先重启；否则重新安装当前内核对应的软件包。
- en: On a vendor or WSL kernel that lacks them, use a full VM with the distribution's kernel.
  zh: 厂商定制内核或 WSL 内核缺少这些模块时，请改用带发行版标准内核的虚拟机。
signatures:
- {text: "[ERROR SystemVerification]: failed to parse kernel config", weight: 0.9}
- {text: "[ERROR SystemVerification]: unexpected kernel config", weight: 0.85}
- {text: "can't initialize iptables table", weight: 0.65, generic: true}
- {text: "Module overlay not found", weight: 0.65, generic: true}
- {text: "Module br_netfilter not found", weight: 0.55, generic: true}
cues:
- {words: "$kernel + module|模块 + $missing", weight: 0.65}
- {words: "modprobe + $missing|$fail + !nf_conntrack_ipv4", weight: 0.55}
phrasings:
  en:
  - "failed to parse kernel config"
  - "module configs not found"
  - "modprobe cannot find overlay"
  - "custom kernel lacks modules"
  - "iptables table nat does not exist"
  - "unable to load kernel module configs"
  - "the headers and drivers on disk are for another kernel than the running one"
  - "my VPS or LXC guest cannot load overlay"
  zh:
  - "无法解析内核配置"
  - "找不到 configs 模块"
  - "modprobe 加载模块失败"
  - "定制内核缺少模块"
  - "iptables 提示 nat 表不存在"
  - "提示加载不了 configs 模块"
  - "/boot 下没有当前内核的 config"
  - "更新内核没重启，modprobe 失败"
  - "精简内核里没有 overlay 模块"
causes: [kubeadm-preflight-failed, kubeadm-init-timeout, container-runtime-not-running, bridge-sysctl-not-set, service-ip-timeout, cluster-dns-failure, node-not-ready, conntrack-module-not-loaded]
checks:
- {use: kernel-modules, proves: [missing], suggests: [barred], refutes: [loadable]}
- {use: kernel-modules, proves: [barred], given: ["forwarding:no-bridge-filter", "runtime-state:failing"]}
commands:
- run: ls -d /boot/config-$(uname -r) /lib/modules/$(uname -r)/kernel
  purpose: {en: "Look for the running kernel's files", zh: "查找当前内核的文件"}
  where: failing-node
  risk: read-only
  expect: {en: "Good: both exist. Bad: No such file.", zh: "正常：两个都存在。异常：No such file。"}
sources:
- https://github.com/kubernetes/kubeadm/issues/1351
- https://github.com/kubernetes/website/issues/2435
- https://github.com/kubesphere/kubekey/issues/1212
examples:
  match:
  - "[ERROR SystemVerification]: failed to parse kernel config: unable to load kernel module: \"configs\", output: \"modprobe: FATAL: Module configs not found.\""
  - "装 k8s 时提示找不到内核模块"
  no_match:
  - "modprobe: FATAL: Module nf_conntrack_ipv4 not found in directory /lib/modules/5.15.0-91-generic"
