id: calico-wrong-interface
kind: incident
stage: network
certainty: confirmed
title:
  en: Calico picked the wrong network interface
  zh: Calico 选错了网卡
explanation:
  en: On a host with several interfaces, Calico may take the address of a Docker bridge, a NAT adapter or a VIP. Other nodes cannot reach that address, or two nodes claim the same one.
  zh: 主机有多块网卡时，Calico 可能选中 Docker 网桥、NAT 网卡或 VIP 的地址。其他节点访问不到这个地址，或者两个节点用了同一个地址。
steps:
- en: 'Name the interface that carries traffic between nodes. It must match on every node: Calico restarts on all, and stays down where it does not.'
  zh: 指定节点间通信所用的网卡。名称必须在每个节点上都匹配：Calico 会在所有节点重启，不匹配的节点将无法启动。
  skip_when: kubekey >= 4
- en: With Calico's operator, as KubeKey 4 installs it, have Calico take each node's internal IP. Put the same under `installation` in `cni.calico.values`, so that it lasts.
  zh: 使用 Calico operator（KubeKey 4 的安装方式）时，让 Calico 使用各节点的内部 IP。同时写入 `cni.calico.values` 的 `installation` 下，以免被还原。
  skip_when: kubekey < 4
- en: Check each host's `internalAddress` too (`internal_ipv4` in KubeKey 4).
  zh: 同时检查每台主机的 `internalAddress`（KubeKey 4 为 `internal_ipv4`）。
signatures:
- {text: "is already using the IPv4 address", weight: 0.9}
- {text: "Unable to auto-detect an IPv4 address", weight: 0.9}
- {text: "Couldn't autodetect an IPv4 address", weight: 0.85}
- {text: "Invalid IP autodetection method", weight: 0.85}
- {text: "BGP not established with 172.17.0.1", weight: 0.85}
- {text: "BGP not established with 172.18.0.1", weight: 0.85}
cues:
- {words: "calico + $interface + wrong|multiple|two|several|多|双|两|错", weight: 0.72}
- {words: "calico + pick|detect|announce|chose|识别|选了|选错|用了 + bridge|docker0|网桥|$interface|wrong ip + !$support", weight: 0.68}
phrasings:
  en:
  - "calico uses the wrong NIC"
  - "my nodes have two network cards and calico fails"
  - "calico took the docker bridge address"
  - "calico cannot autodetect an address"
  - "two calico nodes claim the same IP"
  - "on Vagrant every node is detected as 10.0.2.15"
  - "another node is already using the IPv4 address"
  - "IP autodetection chose a br- bridge"
  - "Calico announces the address of the storage network"
  zh:
  - "calico 识别错了网卡"
  - "双网卡机器 calico 不正常"
  - "calico 用了 docker 网桥的地址"
  - "calico 检测不到 IPv4 地址"
  - "多网卡怎么让 calico 指定网卡"
  - "双网卡机器 calico 选错了 IP"
  - "calico 识别成了 docker 网桥的地址"
  - "提示别的节点已经在用这个 IPv4"
  - "IP_AUTODETECTION_METHOD 该怎么指定网卡"
  - "calico 识别成了 br- 网桥的地址"
causes: [calico-node-not-ready, calico-bgp-not-established, calico-nodename-missing, pod-traffic-between-nodes-blocked, pod-crash-loop]
checks:
- {use: calico-log}
questions:
- ask: {en: 'Do the nodes have several network cards, and does Calico''s message name an address on another one?', zh: 节点是否有多块网卡，且 Calico 报错中的地址属于另一块网卡？}
commands:
- run: kubectl describe node | grep -E 'IPv4Address|InternalIP'
  purpose: {en: Compare the addresses, zh: 对比地址}
  where: control-plane
  risk: read-only
  expect: {en: 'Good: each pair matches.', zh: 正常：每一对地址都相同。}
- run: kubectl -n kube-system set env ds/calico-node IP_AUTODETECTION_METHOD=interface=${INTERFACE}
  purpose: {en: Pin Calico to one interface, zh: 指定 Calico 使用的网卡}
  where: control-plane
  risk: changes
  skip_when: kubekey >= 4
  step: 1
- run: kubectl patch installation.operator.tigera.io default --type merge -p '{"spec":{"calicoNetwork":{"nodeAddressAutodetectionV4":{"firstFound":null,"kubernetes":"NodeInternalIP"}}}}'
  purpose: {en: Use the nodes' internal IPs, zh: 使用节点的内部 IP}
  where: control-plane
  risk: changes
  step: 2
  skip_when: kubekey < 4
sources:
- https://github.com/projectcalico/calico/issues/1628
- https://github.com/projectcalico/calico/issues/8607
- https://github.com/projectcalico/calico/issues/5094
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/calico/tasks/main.yaml
- https://github.com/tigera/docs/blob/34bc27d791dbaab4b99b3acf1effc30556afad94/calico/networking/ipam/ip-autodetection.mdx
examples:
  match:
  - "[WARNING][9] startup.go 757: Calico node 'node1' is already using the IPv4 address 10.0.2.15."
  - 机器有两块网卡，calico 用错了那一块
