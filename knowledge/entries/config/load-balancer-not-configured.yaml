id: load-balancer-not-configured
kind: incident
stage: config
certainty: confirmed
title:
  en: Several control planes, but no load balancer is set
  zh: 有多个控制平面节点，却没有配置负载均衡
explanation:
  en: "An HA cluster needs one address in front of its API servers. Without one, older KubeKey releases stop, and KubeKey 3.1 warns and uses only the first control plane, which is not highly available."
  zh: "高可用集群需要一个统一的 API Server 入口。没有配置时，较旧的 KubeKey 会直接退出；KubeKey 3.1 只给出警告并使用第一个控制平面节点，这样并不是高可用。"
steps:
- en: "Under `controlPlaneEndpoint`, set `internalLoadbalancer: haproxy` and leave `address` empty."
  zh: "在 `controlPlaneEndpoint` 下设置 `internalLoadbalancer: haproxy`，`address` 留空。"
  skip_when: kubekey >= 4
- en: Or set `address` to your own load balancer, which must forward TCP 6443 to every control plane.
  zh: 或把 `address` 设为自己的负载均衡地址，它需要把 TCP 6443 转发到所有控制平面节点。
  skip_when: kubekey >= 4
- en: "In KubeKey 4, set `kubernetes.control_plane_endpoint.type: haproxy`. For your own balancer, from 4.0.5, keep `type: local` and put its IP in `local.address`."
  zh: "KubeKey 4 请设置 `kubernetes.control_plane_endpoint.type: haproxy`。使用自己的负载均衡时（4.0.5 起），保留 `type: local`，并把它的 IP 填入 `local.address`。"
  skip_when: kubekey < 4
signatures:
- {text: "You must set the value of the LB address", weight: 0.93}
- {text: "you should set the value of the LB address or enable the internal loadbalancer", weight: 0.3}
- {text: "doesn't have a stable controlPlaneEndpoint address", weight: 0.85}
cues:
- {words: "lb address|lb 地址 + must|$missing|必须", weight: 0.7}
- {words: "$ha + $load-balancer + $missing + $fail", weight: 0.45}
phrasings:
  en:
  - "kk says I must set the LB address"
  - "three masters and no load balancer"
  - "what goes in controlPlaneEndpoint address"
  - "kk exits with multiple masters"
  - "warning about the LB address"
  - "kk exits saying the environment has at least three masters"
  - "I left controlPlaneEndpoint blank with several control planes"
  - "warning that the LB address must be set"
  zh:
  - "提示必须设置 LB 地址"
  - "三个 master 没有负载均衡"
  - "controlPlaneEndpoint 的 address 填什么"
  - "多 master 时 kk 直接退出"
  - "出现 LB 地址的警告"
  - "配了三个 master 提示必须设置 LB 地址"
  - "controlPlaneEndpoint 没填，多主装不了"
  - "没有 VIP，kk 直接退出"
  - "多 master 时 address 留空报错"
  - "多个 master 时 kk 要求必须填负载均衡地址"
  - "controlPlaneEndpoint 没配，关掉第一台 master 集群就不可用"
conditions:
- {when: "config_problems has no-load-balancer", effect: shows}
- {when: "kubekey >= 4.0", effect: lower}
causes: [kubeadm-join-failed]
questions:
- ask: {en: "Is `address` empty and `internalLoadbalancer` commented out?", zh: "`address` 是否为空，且 `internalLoadbalancer` 被注释了？"}
  skip_when: "kubekey >= 4"
- ask: {en: "With KubeKey 4, is `control_plane_endpoint.type` `local` or unset, with no `local.address`?", zh: "使用 KubeKey 4 时，`control_plane_endpoint.type` 是否为 `local` 或未设置，且没有 `local.address`？"}
  skip_when: kubekey < 4
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/default.go
- https://github.com/kubesphere/website/blob/01ae85ed526cf7114276fee75f06e9927314a3bd/content/en/docs/v3.4/installing-on-linux/high-availability-configurations/ha-configuration.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/ha-mode.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/03-kubernetes.yaml
examples:
  match:
  - "When the environment has at least three masters, You must set the value of the LB address or enable the internal loadbalancer."
  - "kk 提示必须设置 LB 地址"
