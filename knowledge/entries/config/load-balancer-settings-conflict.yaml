id: load-balancer-settings-conflict
kind: incident
stage: config
certainty: confirmed
title:
  en: The load balancer address must be left empty here
  zh: 当前配置下不应填写负载均衡地址
explanation:
  en: "KubeKey's built-in haproxy runs on each worker and has no address of its own, so it cannot be combined with `controlPlaneEndpoint.address`. Some older releases also reject an address when there is only one control plane."
  zh: "KubeKey 内置的 haproxy 运行在每个工作节点上，没有独立地址，因此不能和 `controlPlaneEndpoint.address` 同时使用。只有一个控制平面节点时，部分旧版 KubeKey 也不允许填写该地址。"
steps:
- en: "For built-in haproxy or a single control plane, set `address: \"\"`."
  zh: "使用内置 haproxy 或只有一个控制平面节点时，设置 `address: \"\"`。"
- en: For your own load balancer, keep the address and comment out `internalLoadbalancer`.
  zh: 使用自己的负载均衡时，保留地址并注释掉 `internalLoadbalancer`。
signatures:
- {text: "cannot set up the internal load balancer and the LB address at the same time", weight: 0.95}
- {text: "the LB address does not need to be entered", weight: 0.95}
cues:
- {words: "internalloadbalancer + address + same time|both|together|同时", weight: 0.65}
- {words: "haproxy + vip + same time|both|同时 + $fail", weight: 0.5}
conditions:
- {when: "config_problems has load-balancer-conflict", effect: shows}
- {when: "kubekey >= 4.0", effect: rule-out}
phrasings:
  en:
  - "cannot set internal load balancer and LB address together"
  - "haproxy with a VIP is refused"
  - "LB address does not need to be entered"
  - "single master with an LB address"
  - "kk exits about the LB settings"
  - "I uncommented internalLoadbalancer and kept my VIP, kk refuses"
  - "with one master kk tells me to delete the LB address"
  - "kk says the two load balancer options exclude each other"
  zh:
  - "内置负载均衡和 LB 地址不能同时设置"
  - "haproxy 加 VIP 被拒绝"
  - "提示不需要填写 LB 地址"
  - "单 master 填了 LB 地址"
  - "kk 因负载均衡配置退出"
  - "开了 internalLoadbalancer 又填了 address 报错"
  - "单 master 填了 VIP 提示不需要"
  - "内置和外部负载均衡不能一起配"
  - "kk 让我删掉 LB 地址"
  - "内置 haproxy 和虚拟 IP 不能一起写"
questions:
- ask: {en: "Is `address` filled in, with built-in haproxy or a single control plane?", zh: "是否在使用内置 haproxy 或单控制平面的同时填写了 `address`？"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/default.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/ha-mode.md
- https://github.com/kubesphere/kubekey/blob/v1.2.1/apis/kubekey/v1alpha1/default.go
- https://github.com/kubesphere/kubekey/blob/v2.2.2/apis/kubekey/v1alpha2/default.go
examples:
  match:
  - "You cannot set up the internal load balancer and the LB address at the same time."
  - "kk refuses internalLoadbalancer and an address at the same time"
