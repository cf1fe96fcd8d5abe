id: howto-network-plugin
kind: howto
stage: network
certainty: confirmed
title:
  en: Choose the network plugin and address ranges
  zh: 选择网络插件和网段
explanation:
  en: Set `cni.type` in KubeKey 4, or `network.plugin` in KubeKey 3, to `calico` (the default), `flannel`, `cilium`, `kubeovn` or `none`; KubeSphere is fully tested only with the first two. The pod and service ranges default to 10.233.64.0/18 and 10.233.0.0/18, and must not overlap your networks. Editing the file does not convert a running cluster.
  zh: KubeKey 4 设置 `cni.type`，KubeKey 3 设置 `network.plugin`，可选 `calico`（默认）、`flannel`、`cilium`、`kubeovn` 或 `none`；KubeSphere 只对前两者做过完整测试。Pod 和 Service 网段默认是 10.233.64.0/18 和 10.233.0.0/18，不能与现有网络重叠。修改文件不会转换运行中的集群。
steps:
- en: KubeKey 4 has `cni.type`, `cni.pod_cidr` and `cni.service_cidr`, and takes Helm values in `cni.calico.values` or `cni.cilium.values`. In 4.0.6, the precheck accepts only the spelling `kube-ovn`, while Kube-OVN is installed only for `kubeovn`.
  zh: KubeKey 4 使用 `cni.type`、`cni.pod_cidr` 和 `cni.service_cidr`，Helm 参数写在 `cni.calico.values` 或 `cni.cilium.values` 中。在 4.0.6 中，预检只接受 `kube-ovn` 这种写法，但只有写成 `kubeovn` 才会安装 Kube-OVN。
  skip_when: kubekey < 4
- en: In KubeKey 3, the ranges are `kubePodsCIDR` and `kubeServiceCIDR` under `network`.
  zh: KubeKey 3 的网段是 `network` 下的 `kubePodsCIDR` 和 `kubeServiceCIDR`。
  skip_when: kubekey >= 4
- en: '`network.calico` takes `ipipMode`, `vxlanMode`, `vethMTU` and `ipAutoDetectionMethod` (which interface; from 3.1.11); `network.flannel` takes `backendMode`. `network.multusCNI.enabled` adds Multus.'
  zh: '`network.calico` 下可设置 `ipipMode`、`vxlanMode`、`vethMTU` 和 `ipAutoDetectionMethod`（选择网卡，3.1.11 起）；`network.flannel` 下可设置 `backendMode`。`network.multusCNI.enabled` 可加装 Multus。'
  skip_when: kubekey >= 4
cues:
- {words: "cni|network plugin|calico|flannel|cilium|kube-ovn|网络插件 + choose|instead|$change|$support|specify|选择|指定 + !$went-wrong + !$crash", weight: 0.76}
- {words: "$subnet + $change|set|custom|设置|自定义|指定 + pod|service + !$went-wrong", weight: 0.76}
- {words: "flannel|cilium|kube-ovn|kubeovn + calico + still|instead|还是|仍然|换成 + !$crash", weight: 0.76}
- {words: "cni|network plugin|网络插件 + skip|without|own|不部署|不安装|不装|自己装 + !$went-wrong + !$crash", weight: 0.82}
- {words: "multus|hybridnet|ipipmode|vxlanmode|host-gw|vethmtu|underlay + $asking|$support + !$went-wrong + !$crash", weight: 0.82}
- {words: "calico + vxlan|ipip|bgp|mtu|$interface + $change|specify|指定|改|设置 + $asking + !$went-wrong + !$crash + !$not-ready", weight: 0.8}
- {words: "cilium|flannel|kube-ovn + 想用|改用|换|want to use + $kubekey|$config + $asking + !$went-wrong + !$version + !kube-proxy|kubeproxyreplacement", weight: 0.8}
- {words: "10.233.0.0|10.233.64.0|kubepodscidr|kubeservicecidr + $change|改|自定义 + $asking + !$went-wrong + !ipv6", weight: 0.8}
- {words: "ip 段|地址段|网段 + pod|service + 自定义|设置|指定|修改 + $asking + !$went-wrong", weight: 0.8}
- {words: "不部署 cni|不装 cni|不安装 cni|不安装网络插件|不装网络插件 + !$went-wrong", weight: 0.85}
phrasings:
  en:
  - "how do I install with flannel"
  - "use cilium instead of calico"
  - "change the pod CIDR"
  - "which CNI is supported"
  - "install with no network plugin"
  - "custom service subnet"
  - "can kk skip the CNI so I bring my own"
  - "run Calico in VXLAN mode"
  - "pick my own service subnet"
  - "flannel or calico, which is better here"
  - "set the MTU or ipipMode"
  - "add multus"
  - "what is the default pod network"
  - "install Kubernetes with no CNI and add my own later"
  - "tell kk not to deploy calico so I can install Cilium myself"
  - "does kk support multus"
  zh:
  - "怎么改用 flannel"
  - "怎么把 calico 换成 flannel"
  - "修改 pod 网段"
  - "支持哪些网络插件"
  - "不安装网络插件"
  - "自定义 service 网段"
  - "不想用 calico 能换别的吗"
  - "怎么让 kk 不装网络插件"
  - "calico 改成 vxlan 模式"
  - "Pod 和 Service 网段怎么规划"
  - "MTU 在哪设"
  - "kube-ovn 怎么配"
  - "默认用的是哪种 CNI"
  - "不部署 cni，之后自己装"
  - "默认是 calico，想用 cilium 能不能换"
  - "kk 支持装 multus 多网卡吗"
  - "部署 calico 时怎么指定网卡"
  - "默认的 10.233 网段能不能改成别的"
  - "calico 用 BGP 还是 IPIP 模式"
  - "flannel 改用 host-gw"
  - "kubePodsCIDR 和 kubeServiceCIDR 怎么改"
  - "更换网络插件"
  - "自定义网段"
  - "自定义 service 和 pod 的 IP 段，避开 VPC"
  - "不部署 cni，cni 自己装"
see_also: [howto-dual-stack, howto-kube-proxy-mode]
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/README.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/network_types.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/04-cni.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/calico/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/meta/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/01-cluster_require.yaml
examples:
  match:
  - "Can I use Cilium instead of Calico with kk?"
  - "kk 怎么自定义 pod 网段？"
