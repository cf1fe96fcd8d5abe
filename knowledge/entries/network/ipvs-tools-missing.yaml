id: ipvs-tools-missing
kind: incident
stage: network
certainty: likely
title:
  en: IPVS support is incomplete on the node
  zh: 节点的 IPVS 支持不完整
explanation:
  en: KubeKey runs kube-proxy in IPVS mode, which needs the ip_vs kernel modules, and recommends ipset and ipvsadm on every node. A gap in the precheck table does not prove a fault, but it is cheap to rule out, and without ipvsadm the service rules cannot be inspected.
  zh: KubeKey 默认让 kube-proxy 使用 IPVS 模式，该模式需要 ip_vs 内核模块，并建议每个节点安装 ipset 和 ipvsadm。预检表里缺这两项不代表一定有故障，但很容易排除，而且没有 ipvsadm 就无法查看服务规则。
steps:
- en: Install ipset and ipvsadm on every node and load the ip_vs modules.
  zh: 在每个节点上安装 ipset 和 ipvsadm，并加载 ip_vs 模块。
  tried: ipvsadm + already installed|已安装|装了
- en: "Restart kube-proxy. If the kernel has no IPVS, set `proxyMode: iptables` under `kubernetes` before creating the cluster. In KubeKey 4, that is `kubernetes.kube_proxy.mode`."
  zh: "重启 kube-proxy。如果内核不支持 IPVS，请在创建集群前在 `kubernetes` 下设置 `proxyMode: iptables`。在 KubeKey 4 中对应 `kubernetes.kube_proxy.mode`。"
signatures:
- {text: "can't use the IPVS proxier", weight: 0.85}
- {text: "IPVS proxier will not be used", weight: 0.85}
- {text: "error getting ipset version", weight: 0.8}
- {text: "ipvsadm: command not found", unless: ["ClearOSModule"], weight: 0.5}
- {text: "ipvsadm: 未找到命令", weight: 0.5}
- {text: "Could not get ipvs family information from the kernel", weight: 0.6}
cues:
- {words: "ipvsadm|ipset|ip_vs + $missing", weight: 0.6}
- {words: "ipvs + $fail", weight: 0.5}
phrasings:
  en:
  - "ipset and ipvsadm are empty in the precheck table"
  - "do I need ipvsadm"
  - "kube-proxy cannot use ipvs mode"
  - "ip_vs kernel module is missing"
  - "ipvsadm is not installed on the nodes"
  - "kube-proxy falls back to iptables as the IPVS modules are not loaded"
  - "the ipset column has no y"
  - "modprobe ip_vs fails"
  zh:
  - "预检表里 ipset 和 ipvsadm 是空的"
  - "没装 ipvsadm 有影响吗"
  - "kube-proxy 用不了 ipvs 模式"
  - "内核缺少 ip_vs 模块"
  - "节点上没有安装 ipset"
  - "预检表格里 ipset、ipvsadm 是空的"
  - "kube-proxy 提示 ipvs 模块没加载"
  - "lsmod 里看不到 ip_vs"
conditions:
- {when: "missing_tools has ipset", effect: contributes}
- {when: "missing_tools has ipvsadm", effect: contributes}
causes: [ha-haproxy-service-ip-timeout, service-network-broken, service-ip-timeout]
checks:
- {use: required-tools, suggests: [ipvs]}
- {use: kernel-modules, suggests: [no-ipvs]}
- {use: kube-proxy-log}
commands:
- run: sudo apt-get install -y ipset ipvsadm || sudo yum install -y ipset ipvsadm
  purpose: {en: Install both tools, zh: 安装这两个工具}
  where: every-node
  risk: changes
  step: 1
- run: kubectl -n kube-system rollout restart ds/kube-proxy
  purpose: {en: Let kube-proxy rebuild its rules, zh: 让 kube-proxy 重建规则}
  where: control-plane
  risk: changes
  step: 2
- run: sudo modprobe -a ip_vs ip_vs_rr ip_vs_wrr ip_vs_sh
  purpose: {en: Load the IPVS modules, zh: 加载 IPVS 模块}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/README.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/03-kubernetes.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/native/init/templates/init-os.sh
examples:
  match:
  - "E0301 server_others.go:107] \"Can't use the IPVS proxier\" err=\"IPVS proxier will not be used because the following required kernel modules are not loaded: [ip_vs_rr]\""
  - kk 装的集群节点上没有 ipvsadm，kube-proxy 的 ipvs 报错
