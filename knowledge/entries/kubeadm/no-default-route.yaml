id: no-default-route
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "The node has no default route"
  zh: "节点没有默认路由"
explanation:
  en: "kubeadm picks the node's address from its default route, and stops if there is none. Isolated networks often have no gateway set."
  zh: "kubeadm 根据默认路由选择节点地址，没有默认路由就会退出。隔离网络里经常没有配置网关。"
steps:
- en: "Add a default route on the interface that the cluster uses; it need not lead to the internet. Make it permanent, then run kk again."
  zh: "在集群使用的网卡上添加默认路由（不必能通外网），写入永久配置后重新运行 kk。"
signatures:
- {text: "cannot use \"0.0.0.0\" as the bind address for the API Server", weight: 0.9}
- {text: "no default routes found in", weight: 0.85}
- {text: "unable to select an IP from default routes", weight: 0.8}
cues:
- {words: "no default route|no default gateway|without a default route|没有默认路由|没有默认网关|没配网关|没有网关 + $fail|$install + !$component + !$extension", weight: 0.8}
phrasings:
  en:
  - "install fails with no default route"
  - "kubeadm cannot use 0.0.0.0 as the bind address"
  - "isolated network without a gateway"
  - "could not obtain a bind address"
  - "unable to select an IP"
  - "upload-certs fails on an air-gapped host"
  - "ip route shows no default"
  - "host-only network and kubeadm stops"
  zh:
  - "没有默认路由安装失败"
  - "kubeadm 说不能用 0.0.0.0 作为绑定地址"
  - "隔离网络没有配网关"
  - "获取不到绑定地址"
  - "无法从默认路由选择 IP"
  - "离线机器上传证书失败"
  - "ip route 里没有 default"
  - "仅主机网络下 kubeadm 报错"
causes: [existing-cluster-not-answering, kubeadm-init-timeout, kubeadm-join-failed, node-dns-failure, download-source-blocked, service-ip-no-route, service-ip-timeout, service-network-broken]
checks:
- {use: routes, proves: [no-default], refutes: [ordinary], given: ["node-role:bare", "node-role:prepared", "service-ip:refused", "pod-to-api:fails"]}
commands:
- run: sudo ip route add default via ${GATEWAY}
  purpose: {en: Add one until the next boot, zh: 临时添加默认路由}
  where: failing-node
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubernetes/kubeadm/issues/3102
- https://github.com/kubernetes/kubernetes/pull/67397
examples:
  match:
  - "error execution phase preflight: cannot use \"0.0.0.0\" as the bind address for the API Server"
  - "内网机器没有默认路由，kubeadm 初始化失败"
