id: howto-high-availability
kind: howto
stage: config
certainty: confirmed
title:
  en: Set up a highly available cluster
  zh: 搭建高可用集群
explanation:
  en: "Use three control-plane hosts and three etcd members, which may be the same machines, and put a load balancer in front of the API servers. For ready files, describe your machines to me or to `ksdiag plan`."
  zh: "使用三台控制平面主机和三个 etcd 成员（可以是同一批机器），并在 API Server 前放一个负载均衡器。如需现成的文件，请向我或 `ksdiag plan` 描述你的机器。"
steps:
- en: "KubeKey 4 has `kubernetes.control_plane_endpoint.type`. From 4.0.5 its values are `haproxy`, `kube-vip` (with `kube_vip.address`) and `local` (your balancer in `local.address`). Its inventory groups are `kube_control_plane` and `etcd`."
  zh: "KubeKey 4 对应 `kubernetes.control_plane_endpoint.type`。从 4.0.5 起，取值为 `haproxy`、`kube-vip`（配合 `kube_vip.address`）和 `local`（可在 `local.address` 中填自己的负载均衡器）。inventory 中对应的组是 `kube_control_plane` 和 `etcd`。"
  skip_when: kubekey < 4
- en: "In KubeKey 3, list them under `control-plane` and `etcd`. Under `controlPlaneEndpoint`, set `internalLoadbalancer: haproxy` with an empty `address`, or `kube-vip` with an unused IP."
  zh: "在 KubeKey 3 中，把它们列在 `control-plane` 和 `etcd` 下。在 `controlPlaneEndpoint` 下设置 `internalLoadbalancer: haproxy` 且 `address` 留空，或者用 `kube-vip` 并填一个未使用的 IP。"
  skip_when: "kubekey >= 4"
- en: "External: set `address` to your load balancer, which forwards TCP 6443 to every master."
  zh: 外部：把 `address` 设为负载均衡地址，由它把 TCP 6443 转发到所有 master。
  skip_when: kubekey >= 4
- en: "kube-vip uses ARP unless you set `kubevip.mode: BGP`."
  zh: "kube-vip 默认使用 ARP，可设置 `kubevip.mode: BGP`。"
  skip_when: kubekey >= 4
cues:
- {words: "$ha + $install|configure|配置|做|实现 + !$went-wrong + !$off + !harbor|redis|mysql|nacos + !$stuck", weight: 0.76}
- {words: "$load-balancer + need|configure|需要|配置 + $master|controlplaneendpoint + !$went-wrong", weight: 0.7}
- {words: "三主|三个 master|三台 master|3 masters|three masters|单点 + 怎么写|怎么配|如何配置|避免|configure + !$went-wrong + !$add", weight: 0.72}
- {words: "controlplaneendpoint|kube-vip|internalloadbalancer + 填|怎么写|怎么配|如何配置|支持|support|configure + !$went-wrong + !$off + !$change + !$stuck + !$certificate", weight: 0.82}
- {words: "多 master|多个 master|三个 master|3 个 master|三台 master|three masters|3 masters|multiple masters|masters + $load-balancer|$ha + $asking + !$went-wrong + !$off + !$add + !$change", weight: 0.8}
- {words: "haproxy|keepalived|kube-vip + 区别|推荐|选哪|哪种|哪个好|difference|recommend + !$went-wrong", weight: 0.78}
- {words: "高可用|high availability|highly available + $asking + $master|cluster|集群|$kubekey + !$went-wrong + !$off + !harbor|ks-core|ks-apiserver|redis|mysql|nacos + !$change", weight: 0.76}
- {words: "kube-vip + address|vip 地址 + 填|同网段 + $asking + !$went-wrong", weight: 0.78}
- {words: "vip|keepalived + $master + 自己先|要先|谁来|会配|自动配 + !$went-wrong", weight: 0.78}
not_about: "$other-software|redis|kafka + !$console|$load-balancer|$kubekey|apiserver|$master"
phrasings:
  en:
  - "set up an HA cluster"
  - "three masters with kubekey"
  - "do I need a load balancer"
  - "configure kube-vip"
  - "what goes in controlPlaneEndpoint"
  - "what do I put in controlPlaneEndpoint for several masters"
  - "keepalived and haproxy or kube-vip, which one"
  - "how to use internalLoadbalancer"
  - "recommended production topology"
  - "turn a single master into a redundant control plane"
  - "how many masters survive one failure"
  - "can I use a cloud SLB for the API"
  - "is a VIP needed"
  - "how many masters survive the loss of one"
  - "the cluster goes down with the first master, how do I make it really HA"
  - "create a load balancer for the masters first"
  - "turn a single master into three"
  - "avoid a single point of failure in the API server"
  - "can kubekey set up the VIP for three masters"
  - "do I need keepalived, or is the internal load balancer enough"
  zh:
  - "怎么搭建高可用集群"
  - "三个 master 怎么配"
  - "需要负载均衡吗"
  - "kube-vip 如何配置"
  - "controlPlaneEndpoint 填什么"
  - "三主多从怎么搭"
  - "生产环境推荐什么架构"
  - "内置 haproxy 怎么用"
  - "keepalived 和 kube-vip 选哪个"
  - "多个 master 的 VIP 填在哪"
  - "单 master 能改成高可用吗"
  - "没有负载均衡器能做多主吗"
  - "至少要几台控制节点"
  - "第一台 master 宕机集群就不可用，怎么做到高可用"
  - "几个 master 才算高可用"
  - "单 master 改成多 master"
  - "三主三从的配置怎么写"
  - "内置 haproxy 和外部负载均衡怎么选"
  - "多 master 的 controlPlaneEndpoint address 填 SLB 地址吗"
  - "kube-vip 支持 BGP 模式吗"
  - "没有硬件负载均衡，能不能部署高可用集群"
  - "云上高可用用 SLB、CLB 还是内置负载均衡"
  - "keepalived 加 haproxy 高可用部署"
  - "两台 master 能不能做高可用"
  - "多 master 部署"
  - "kube-vip 的 address 要填同网段没被占用的 IP 吗"
  - "VIP 要自己先用 keepalived 配好还是 kk 会配"
see_also: [howto-kubesphere-replicas]
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/ha-mode.md
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/installing-on-linux/cluster-operation/add-new-nodes.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/loadbalancer/tasks.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/reference/config.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/03-kubernetes.yaml
examples:
  match:
  - "How do I set up a highly available cluster with KubeKey?"
  - "kk 怎么部署高可用集群？"
