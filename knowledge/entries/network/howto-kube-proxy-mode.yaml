id: howto-kube-proxy-mode
kind: howto
stage: network
certainty: confirmed
title:
  en: "Change kube-proxy's mode, or leave it out"
  zh: "修改 kube-proxy 模式或不安装它"
explanation:
  en: 'kube-proxy runs in IPVS mode by default. Before installing, set `kubernetes.kube_proxy.mode: iptables` in KubeKey 4, or `kubernetes.proxyMode: iptables` in KubeKey 3, to change that. With Cilium you can leave kube-proxy out.'
  zh: 'kube-proxy 默认使用 IPVS 模式。如需更改，在安装前设置：KubeKey 4 为 `kubernetes.kube_proxy.mode: iptables`，KubeKey 3 为 `kubernetes.proxyMode: iptables`。使用 Cilium 时可以不安装 kube-proxy。'
steps:
- en: From KubeKey 4.0.4, list `addon/kube-proxy` under `kubernetes.skip_phases` to leave it out.
  zh: KubeKey 4.0.4 起，在 `kubernetes.skip_phases` 中列出 `addon/kube-proxy` 即可不安装它。
  skip_when: kubekey < 4
- en: 'In KubeKey 3, `kubernetes.disableKubeProxy: true` has Cilium replace it, using `controlPlaneEndpoint.address`. Keep your file: `kk create config --from-cluster` then fails.'
  zh: 'KubeKey 3 设置 `kubernetes.disableKubeProxy: true` 后由 Cilium 取代它，并使用 `controlPlaneEndpoint.address`。请保留配置文件：此时 `kk create config --from-cluster` 会失败。'
  skip_when: kubekey >= 4
signatures:
- {text: "configmaps \"kube-proxy\" not found", weight: 0.6, needs: ["from-cluster", "disableKubeProxy"]}
cues:
- {words: "kube-proxy + disable|without|skip|replace|禁用|不安装|不装|替代|去掉 + !$crash", weight: 0.78}
- {words: "proxymode|ipvs + iptables + instead|$change|mode|模式 + !$went-wrong", weight: 0.8}
- {words: "disablekubeproxy|proxymode", weight: 0.6}
- {words: "kube-proxy + iptables|ipvs|nftables + 不想用|改|换|switch|instead + $asking + !$went-wrong", weight: 0.82}
- {words: "不部署 kube-proxy|不装 kube-proxy|不安装 kube-proxy|kubeproxyreplacement|disable kube-proxy|without kube-proxy + !$crash", weight: 0.85}
phrasings:
  en:
  - "use iptables mode instead of ipvs"
  - "how do I set proxyMode"
  - "install without kube-proxy"
  - "let cilium replace kube-proxy"
  - "what does disableKubeProxy do"
  - "which kube-proxy mode does kk use"
  - "skip kube-proxy at install"
  - "kube-proxy free cluster"
  zh:
  - "kube-proxy 怎么改成 iptables 模式"
  - "proxyMode 在哪设置"
  - "不安装 kube-proxy"
  - "用 cilium 替代 kube-proxy"
  - "disableKubeProxy 怎么用"
  - "kk 默认用 ipvs 还是 iptables"
  - "不想用 ipvs"
  - "怎么禁用 kube-proxy"
  - "service 转发模式在哪配，不想用 lvs"
  - "能不能让 kube-proxy 用 iptables"
  - "cilium 的 kubeProxyReplacement"
  - "不部署 kube-proxy"
see_also: [howto-network-plugin]
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/plugins/network/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/kubernetes_types.go
- https://github.com/kubesphere/kubekey/issues/2071
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/03-kubernetes.yaml
examples:
  match:
  - "How do I make kk install without kube-proxy?"
  - "kube-proxy 怎么改成 iptables 模式"
