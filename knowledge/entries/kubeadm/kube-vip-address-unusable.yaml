id: kube-vip-address-unusable
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: KubeKey cannot place kube-vip's address on an interface
  zh: KubeKey 无法为 kube-vip 确定 VIP 或网卡
explanation:
  en: kube-vip needs a spare IP, which in ARP mode belongs in the control planes' own subnet. KubeKey 3 finds the interface from each host's `address`, and KubeKey 4 from the VIP; it stops if none matches.
  zh: kube-vip 需要一个空闲 IP，ARP 模式下它应与控制平面节点在同一子网。KubeKey 3 根据主机的 `address` 查找网卡，KubeKey 4 根据 VIP 查找，找不到就会停止。
steps:
- en: 'Set the VIP to an unused address in the control planes'' subnet: `controlPlaneEndpoint.address`, or `kubernetes.control_plane_endpoint.kube_vip.address` in KubeKey 4.'
  zh: 把 VIP 设为控制平面所在网段中未使用的地址：`controlPlaneEndpoint.address`，KubeKey 4 为 `kubernetes.control_plane_endpoint.kube_vip.address`。
- en: With KubeKey 3, make each control plane's `address` an IP on its interface. If that is not possible, use built-in haproxy.
  zh: 使用 KubeKey 3 时，每个控制平面节点的 `address` 必须是网卡上的 IP；做不到就改用内置 haproxy。
  skip_when: kubekey >= 4
- en: KubeKey 4.0.0 to 4.0.3 report a missing interface even for a correct VIP. That is fixed in 4.0.4.
  zh: KubeKey 4.0.0 至 4.0.3 即使 VIP 正确也会报找不到网卡，4.0.4 已修复。
  skip_when: kubekey < 4
signatures:
- {text: "VIP address is empty", weight: 0.93}
- {text: "get interface failed", weight: 0.85, needs: ["Kubevip", kube-vip, "GetNodeInterface"]}
- {text: "Unable to find a network interface matching the kube-vip address", weight: 0.93}
- {text: "must be an IP address that is not currently assigned to any node", weight: 0.9}
- {text: "is not valid interface, reason", weight: 0.8, needs: ["kube-vip", "kubevip", "vip_interface"]}
cues:
- {words: "kube-vip|kubevip + $interface + $missing|$fail", weight: 0.7}
- {words: "kube-vip|kubevip + vip + $empty", weight: 0.55}
- {words: "kube-vip|kubevip + $subnet + $mismatch|another|不在", weight: 0.6}
phrasings:
  en:
  - "VIP address is empty"
  - "get interface failed with kube-vip"
  - "no interface matches the kube-vip address"
  - "VIP in another subnet"
  - "used a node IP as the VIP"
  - "KubevipModule cannot work out the network card"
  - "I chose kube-vip and left address blank"
  - "my virtual IP is in another subnet and kk stops"
  - "KubeKey cannot find the NIC to bind the virtual IP"
  zh:
  - "提示 VIP 地址为空"
  - "kube-vip 获取网卡失败"
  - "找不到与 VIP 匹配的网卡"
  - "VIP 在别的网段"
  - "把节点 IP 当成了 VIP"
  - "选了 kube-vip 没填地址"
  - "虚拟 IP 和节点不在一个网段"
  - "KubevipModule 检查 VIP 不通过"
questions:
- ask: {en: 'Is the VIP empty, a node''s own IP, or outside the control planes'' subnet?', zh: VIP 是否为空、是某个节点自己的 IP，或不在控制平面的网段内？}
commands:
- run: ip -4 route show scope link
  purpose: {en: "List the node's own subnets", zh: "列出节点所在的子网"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: one holds both the VIP and the host's address.", zh: "正常：有一个子网同时包含 VIP 和主机的 address。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/loadbalancer/tasks.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/kubernetes/pre-kubernetes/tasks/high-availability/kube_vip.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/kubernetes/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/ha-mode.md
- https://github.com/kubesphere/kubekey/commit/0345faeaffcb8a0ad5957fd102256a0e8b7e3a06
examples:
  match:
  - "[master1]: Kubevip: Unable to find a network interface matching the kube-vip address."
  - "kk 配置 kube-vip 时找不到网卡"
