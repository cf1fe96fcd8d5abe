id: external-ip-takes-cluster-address
kind: incident
stage: network
certainty: confirmed
title:
  en: "A Service's `externalIPs` holds a node's or the control plane's address"
  zh: "Service 的 `externalIPs` 占用了节点或控制平面的地址"
explanation:
  en: "In IPVS mode, KubeKey 3's default, kube-proxy puts every external IP on each node's `kube-ipvs0`. If that is the address of a node or of the API's load balancer, the other nodes send its traffic to themselves. They lose the API server or that node as soon as the Service is saved."
  zh: "在 IPVS 模式（KubeKey 3 的默认值）下，kube-proxy 会把每个外部 IP 绑定到所有节点的 `kube-ipvs0` 上。如果它是某个节点或 API 负载均衡器的地址，其他节点就会把发往它的流量发给自己。Service 一保存，它们就连不上 API Server 或该节点。"
steps:
- en: Take the address out of the Service's `externalIPs`, and use a NodePort or an unused address instead.
  zh: 把该地址从 Service 的 `externalIPs` 中去掉，改用 NodePort 或未使用的地址。
- en: If kubectl is refused, try it on a control plane with `--server=https://127.0.0.1:6443`. No report confirms that this works.
  zh: 如果 kubectl 被拒绝，可以在控制平面上加 `--server=https://127.0.0.1:6443` 再试。尚无报告证实此方法有效。
- en: A node that is cut off cannot learn of the change. Remove the address from its `kube-ipvs0`, and from no other interface. Repeat if kube-proxy puts it back.
  zh: 失联的节点无法得知这一变更。请从它的 `kube-ipvs0` 上删除该地址，不要动其他网卡。如果 kube-proxy 又加回来，就再删一次。
signatures:
- {text: "externalIPs", weight: 0.5, needs: [":6443 was refused", ":6443: connect: connection refused", ":6443: connect: no route to host"]}
cues:
- {words: "externalips|externalip + 6443|notready|not ready|kubectl|kube-ipvs0 + $fail|$refused|$unreachable|$not-ready + !pending", weight: 0.68}
phrasings:
  en:
  - "nodes went NotReady after I set externalIPs to the master's IP"
  - "kubectl is refused since I put the load balancer's address in externalIPs"
  - "a node's IP appears on kube-ipvs0"
  - "nodes cannot ping the node whose address a Service uses as its external IP"
  zh:
  - "externalIPs 填了 master 的 IP 后节点 NotReady"
  - "把负载均衡地址写进 externalIPs 后 kubectl 连不上"
  - "kube-ipvs0 上出现了节点的 IP"
  - "给 Service 配了 externalIPs 后节点之间 ping 不通"
causes: [apiserver-connection-refused]
checks:
- {use: external-ips, suggests: [some], refutes: [none]}
see_also: [howto-expose-console]
commands:
- run: sudo ip addr del ${EXTERNAL_IP}/32 dev kube-ipvs0
  purpose: {en: 'Release the address, once the Service is corrected', zh: 改好 Service 后释放该地址}
  where: failing-node
  risk: changes
  step: 3
- run: kubectl -n ${SERVICE_NAMESPACE} edit service ${SERVICE}
  purpose: {en: Edit the Service, zh: 编辑该 Service}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/kubernetes/issues/66966
- https://github.com/kubernetes/kubernetes/issues/104679
- https://github.com/kubernetes/kubernetes/issues/93175
- https://github.com/geerlingguy/kubernetes-101/issues/19
- https://github.com/kubernetes-sigs/kubespray/issues/9455
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/cluster_types.go
examples:
  match:
  - "I put the master's IP in a Service's externalIPs, and now the Kubernetes nodes are NotReady"
