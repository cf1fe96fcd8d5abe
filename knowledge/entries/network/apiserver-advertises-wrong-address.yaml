id: apiserver-advertises-wrong-address
kind: incident
stage: network
certainty: confirmed
title:
  en: The API server advertises an address that this node cannot reach
  zh: API Server 公布的地址从该节点无法访问
explanation:
  en: Pods reach the API through its service IP, which leads to each API server's `--advertise-address`. On a machine with several network cards that can be the wrong one. kubectl and the kubelet use another address, so they still work.
  zh: Pod 通过 Service IP 访问 API，而 Service IP 指向各 API Server 的 `--advertise-address`。在有多块网卡的机器上，这个地址可能选错。kubectl 和 kubelet 使用的是另一个地址，所以仍然正常。
steps:
- en: If the address that gives 000 is the right one, open port 6443 on it to this node.
  zh: 如果返回 000 的地址本身是对的，请向该节点放行它的 6443 端口。
- en: Otherwise, on one control plane at a time, set `--advertise-address` in `/etc/kubernetes/manifests/kube-apiserver.yaml` to its address on the nodes' network.
  zh: 否则，请逐台修改控制平面上 `/etc/kubernetes/manifests/kube-apiserver.yaml` 中的 `--advertise-address`，改为它在节点网络中的地址。
phrasings:
  en: [the kubernetes endpoints list an address of the wrong network card, the apiserver advertises the NAT interface, advertise-address is on another network]
  zh: [kubernetes 的 endpoints 是另一块网卡的地址, apiserver 公布了 NAT 网卡的地址, advertise-address 配错了网段]
causes: [service-ip-timeout, service-network-broken, ha-haproxy-service-ip-timeout, service-ip-no-route, service-ip-connection-refused, cluster-dns-failure, pod-crash-loop]
checks:
- {use: service-backends, proves: [all-dead], refutes: [alive], given: ["api-endpoint:answers"]}
- {use: service-backends, proves: [dead], given: ["haproxy-backends:alive"]}
sources:
- https://github.com/kubernetes/kubernetes/issues/72404
- https://github.com/kubernetes-retired/bootkube/pull/257
examples:
  match:
  - "kubectl get endpoints kubernetes lists an address of the wrong network card, the apiserver advertises the NAT interface"
