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
- en: "Set `IP_AUTODETECTION_METHOD` to the interface that carries traffic between nodes. The name must match on every node, because Calico restarts on all of them and stays down where it does not. With KubeKey, also check each host's `internalAddress`. KubeKey 4 installs Calico's operator, which owns the DaemonSet: set autodetection through the Helm values in `cni.calico.values` instead."
  zh: "把 `IP_AUTODETECTION_METHOD` 设为节点间通信所用的网卡。该名称必须在每个节点上都能匹配：所有节点的 Calico 都会重启，匹配不到的节点将无法启动。使用 KubeKey 时还要检查每台主机的 `internalAddress`。KubeKey 4 安装的是 Calico operator，DaemonSet 由它管理，请改在 `cni.calico.values` 的 Helm 参数中设置自动探测方式。"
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
- ask:
    en: Do Calico's addresses differ from the nodes' internal IPs?
    zh: Calico 的地址是否与节点的 InternalIP 不同？
  run: kubectl describe node | grep -E 'IPv4Address|InternalIP'
commands:
- run: kubectl describe node | grep -E 'IPv4Address|InternalIP'
  purpose: {en: "Compare the addresses", zh: "对比地址"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: each pair matches.", zh: "正常：每一对地址都相同。"}
- run: kubectl -n kube-system set env ds/calico-node IP_AUTODETECTION_METHOD=interface=${INTERFACE}
  purpose: {en: "Pin Calico to one interface", zh: "指定 Calico 使用的网卡"}
  where: control-plane
  risk: changes
  skip_when: kubekey >= 4
sources:
- https://github.com/projectcalico/calico/issues/1628
- https://github.com/projectcalico/calico/issues/8607
- https://github.com/projectcalico/calico/issues/5094
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/calico/tasks/main.yaml
examples:
  match:
  - "[WARNING][9] startup.go 757: Calico node 'node1' is already using the IPv4 address 10.0.2.15."
  - 机器有两块网卡，calico 用错了那一块
