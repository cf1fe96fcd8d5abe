id: ipvs-module-missing
kind: incident
stage: network
certainty: confirmed
title:
  en: "The running kernel has no IPVS module"
  zh: "当前内核没有 IPVS 模块"
explanation:
  en: "Slim kernels, such as the `-kvm` one in Ubuntu's minimal cloud images, are built without `ip_vs`. KubeKey sets kube-proxy to IPVS by default. Installing ipvsadm does not add the module."
  zh: "精简内核（如 Ubuntu 最小化云镜像中的 `-kvm` 内核）不含 `ip_vs`，而 KubeKey 默认让 kube-proxy 使用 IPVS。安装 ipvsadm 并不会带来该模块。"
steps:
- en: "Boot the distribution's generic kernel, or set `mode: iptables` in kube-proxy's ConfigMap and restart it."
  zh: "改用发行版的通用内核启动，或在 kube-proxy 的 ConfigMap 中设置 `mode: iptables` 并重启它。"
- en: "For a new cluster, set `kubernetes.proxyMode: iptables`."
  zh: "新建集群时，设置 `kubernetes.proxyMode: iptables`。"
  methods: ["kubekey-3"]
- en: "For a new cluster, set `kubernetes.kube_proxy.mode: iptables`."
  zh: "新建集群时，设置 `kubernetes.kube_proxy.mode: iptables`。"
  methods: ["kubekey-4"]
signatures:
- {text: "FATAL: Module ip_vs not found", weight: 0.85}
- {text: "FATAL: Module ip_vs_<name> not found", weight: 0.85}
- {text: "Module ip_vs not found", weight: 0.62}
phrasings:
  en:
  - "modprobe cannot find ip_vs"
  - "my kvm kernel has no ipvs"
  - "the cloud image lacks the ip_vs modules"
  zh:
  - "modprobe 找不到 ip_vs"
  - "kvm 内核没有 ipvs"
  - "云镜像缺少 ip_vs 模块"
causes: [service-ip-timeout, service-network-broken, ha-haproxy-service-ip-timeout, pod-crash-loop, cluster-dns-failure, ipvs-tools-missing]
checks:
- {use: "kernel-modules", suggests: ["no-ipvs"], refutes: ["loadable"]}
commands:
- run: "kubectl -n kube-system edit configmap kube-proxy"
  purpose: {en: "Edit kube-proxy's mode", zh: "修改 kube-proxy 的模式"}
  where: control-plane
  risk: changes
  step: 1
- run: "kubectl -n kube-system rollout restart ds/kube-proxy"
  purpose: {en: "Restart kube-proxy", zh: "重启 kube-proxy"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/onedr0p/cluster-template/pull/612
- https://github.com/replicatedhq/kURL/pull/4298
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/defaults/defaults/main/03-kubernetes.yaml
examples:
  match:
  - "modprobe: FATAL: Module ip_vs_rr not found in directory /lib/modules/5.15.0-1051-kvm"
