id: kubekey4-kube-vip-check-inverted
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "Early KubeKey 4 rejects a correct kube-vip address"
  zh: "早期 KubeKey 4 会拒绝正确的 kube-vip 地址"
explanation:
  en: "KubeKey 4.0.0 to 4.0.3 have the check for the VIP's interface the wrong way round. They report that no interface matches exactly when one does. The check for a highly available registry's VIP has the same fault."
  zh: "KubeKey 4.0.0 至 4.0.3 把 VIP 网卡的检查写反了：恰恰在找到网卡时报告找不到。高可用镜像仓库的 VIP 检查也有同样的问题。"
steps:
- en: "Use KubeKey 4.0.4 or later, and keep the VIP in the nodes' subnet. From 4.0.5, write `control_plane_endpoint.type` as `kube-vip`, with a hyphen."
  zh: "改用 KubeKey 4.0.4 及以上版本，VIP 仍放在节点所在的子网内。从 4.0.5 起，`control_plane_endpoint.type` 要写成带连字符的 `kube-vip`。"
signatures:
- {text: "Unable to find a network interface matching the kube-vip address", weight: 0.95, needs: ["v4.0.0", "kk 4.0.0", "kubekey 4.0.0", "v4.0.1", "kk 4.0.1", "kubekey 4.0.1", "v4.0.2", "kk 4.0.2", "kubekey 4.0.2", "v4.0.3", "kk 4.0.3", "kubekey 4.0.3"]}
- {text: "Cannot find a network interface that matches the HA VIP", weight: 0.95, needs: ["v4.0.0", "kk 4.0.0", "kubekey 4.0.0", "v4.0.1", "kk 4.0.1", "kubekey 4.0.1", "v4.0.2", "kk 4.0.2", "kubekey 4.0.2", "v4.0.3", "kk 4.0.3", "kubekey 4.0.3"]}
- {text: "Cannot find a network interface that matches the HA VIP", weight: 0.55, unless: ["v4.0.0", "kk 4.0.0", "kubekey 4.0.0", "v4.0.1", "kk 4.0.1", "kubekey 4.0.1", "v4.0.2", "kk 4.0.2", "kubekey 4.0.2", "v4.0.3", "kk 4.0.3", "kubekey 4.0.3"]}
cues:
- {words: "kube-vip|kubevip|kube_vip + $interface + 4.0.0|4.0.1|4.0.2|4.0.3|v4.0.0|v4.0.1|v4.0.2|v4.0.3", weight: 0.8}
conditions:
- {when: "kubekey >= 4.0.4", effect: rule-out}
- {when: "kubekey < 4.0", effect: rule-out}
phrasings:
  en:
  - "kk 4.0.3 finds no interface for kube-vip"
  - "the kube_vip_interface assertion is reversed"
  - "the VIP is in the right subnet but the kube-vip assertion fails"
  - "kube-vip interface assertion fails with KubeKey 4.0.2"
  - "kube_vip_interface has a value and the assert still fails"
  - "the ha_vip_interface assertion is inverted"
  - "KubeKey 4.0.1 refuses every valid VIP"
  - "the Kubevip assert should say not empty"
  zh:
  - "kk 4.0.3 找不到 kube-vip 的网卡"
  - "kube_vip_interface 的断言写反了"
  - "VIP 网段没错，kube-vip 断言却失败"
  - "KubeKey 4.0.2 的 kube-vip 网卡断言不通过"
  - "kube_vip_interface 有值却仍然断言失败"
  - "ha_vip_interface 的判断反了"
  - "KubeKey 4.0.1 填什么 VIP 都不通过"
  - "Kubevip 的 assert 少了 not"
causes: [kube-vip-address-unusable, kk-step-failed]
questions:
- ask: {en: 'Is your KubeKey between 4.0.0 and 4.0.3?', zh: KubeKey 版本是否在 4.0.0 到 4.0.3 之间？}
commands:
- run: "./kk version"
  purpose: {en: "Show KubeKey's version", zh: "查看 KubeKey 版本"}
  where: kk-host
  risk: read-only
  expect: {en: "Affected: v4.0.0 to v4.0.3.", zh: "受影响：v4.0.0 至 v4.0.3。"}
sources:
- https://github.com/kubesphere/kubekey/commit/0345faeaffcb8a0ad5957fd102256a0e8b7e3a06
- https://github.com/kubesphere/kubekey/commit/32da7506382c6901c95ecd22974a808ee7ddfac4
examples:
  match:
  - "kk v4.0.3\n[node1]: Kubevip: Unable to find a network interface matching the kube-vip address."
  - "kk 4.0.2 用 kube-vip，VIP 网段没错却说找不到网卡"
  no_match:
  - "kk v4.0.6\n[node1]: Kubevip: Unable to find a network interface matching the kube-vip address."
