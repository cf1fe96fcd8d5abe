id: pod-mtu-too-large
kind: incident
stage: network
certainty: likely
title:
  en: "The pod network's MTU is too large for the nodes' network"
  zh: "Pod 网络的 MTU 超过了节点网络的承载能力"
explanation:
  en: "Tunnels add 20 bytes (IPIP) or 50 (VXLAN) to each packet. If the result exceeds what the nodes' network carries, as often on OpenStack, pings work but large replies and TLS handshakes between nodes hang. KubeKey 1.x defaults to 1440; 3.x lets Calico detect it."
  zh: "隧道会给每个包增加 20 字节（IPIP）或 50 字节（VXLAN）。总长度超过节点网络的上限时（OpenStack 上很常见），ping 正常，但跨节点的大响应和 TLS 握手会卡住。KubeKey 1.x 默认为 1440，3.x 则由 Calico 自动探测。"
steps:
- en: Set the pod MTU to the nodes' MTU less 20 (IPIP) or 50 (VXLAN), then recreate the pods. For a new cluster, that is `network.calico.vethMTU`.
  zh: 把 Pod 的 MTU 设为节点 MTU 减 20（IPIP）或 50（VXLAN），然后重建 Pod。新建集群时对应 `network.calico.vethMTU`。
  skip_when: kubekey >= 4
- en: With Calico's operator, set the MTU to the nodes' less 20 (IPIP) or 50 (VXLAN), then recreate the pods. Put it under `installation` in `cni.calico.values` too.
  zh: 使用 Calico operator 时，把 MTU 设为节点 MTU 减 20（IPIP）或 50（VXLAN），然后重建 Pod。同时写入 `cni.calico.values` 的 `installation` 下。
  skip_when: kubekey < 4
signatures:
- {text: "message too long, mtu=", weight: 0.6, generic: true}
- {text: "Frag needed and DF set", weight: 0.6, generic: true}
cues:
- {words: "mtu|vethmtu|veth_mtu + calico|flannel|pod|tunl0|$kubekey + $fail|$timeout|$stuck|$mismatch|$unreachable", weight: 0.72}
- {words: "large packet|big packet|large response|large replies|大包|大数据包 + pod|$node|calico + $stuck|$timeout|$fail|drop|丢|不通", weight: 0.7}
phrasings:
  en:
  - "small requests work between pods but large ones hang"
  - "ping works across nodes but curl stalls"
  - "calico MTU problem on OpenStack"
  - "what vethMTU do I need, pods time out"
  - "big responses never arrive through tunl0"
  - "TLS handshakes hang only between nodes"
  - "the NIC has MTU 1450 and pods lose packets"
  - "large packets are dropped in the overlay"
  zh:
  - "Pod 之间小请求正常，大请求卡住"
  - "跨节点能 ping 通但 curl 卡住"
  - "OpenStack 上 calico 的 MTU 有问题"
  - "Pod 超时，vethMTU 该设多少"
  - "经过 tunl0 的大响应收不到"
  - "只有跨节点的 TLS 握手会卡住"
  - "网卡 MTU 是 1450，Pod 丢包"
  - "overlay 网络里大包不通"
causes: [pod-traffic-between-nodes-blocked, cluster-dns-failure, ks-webhook-unreachable]
checks:
- {use: mtu, proves: [too-large]}
- {use: path-mtu, proves: [lost, too-long], given: ["node-role:member"]}
questions:
- ask: {en: "Is the tunnel's MTU plus its overhead more than the network card's?", zh: "隧道 MTU 加上开销后是否大于网卡的 MTU？"}
commands:
- run: kubectl -n kube-system patch cm calico-config --type merge -p '{"data":{"veth_mtu":"${MTU}"}}' && kubectl -n kube-system rollout restart ds/calico-node
  purpose: {en: Set Calico's MTU, zh: 设置 Calico 的 MTU}
  where: control-plane
  risk: changes
  step: 1
  skip_when: kubekey >= 4
- run: kubectl patch installation.operator.tigera.io default --type merge -p '{"spec":{"calicoNetwork":{"mtu":${MTU}}}}'
  purpose: {en: Set Calico's MTU, zh: 设置 Calico 的 MTU}
  where: control-plane
  risk: changes
  step: 2
  skip_when: kubekey < 4
sources:
- https://github.com/projectcalico/calico/issues/1934
- https://github.com/easzlab/kubeasz/issues/1444
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/calico/tasks/main.yaml
- https://github.com/tigera/docs/blob/19a83f68e46ca699f723623a6b04f2c28ce648fe/calico/networking/configuring/mtu.mdx
examples:
  match:
  - "calico 网络下 Pod 跨节点小包正常，大包不通，怀疑是 MTU"
