id: service-network-broken
kind: incident
stage: network
certainty: likely
title:
  en: The service network does not work on some nodes
  zh: 部分节点的服务网络不通
explanation:
  en: The pod failed on its very first call to the API service IP. That path needs kube-proxy's rules on the node, forwarding from the pod network, and an open route to port 6443 on the control plane. One of the three is missing.
  zh: Pod 第一次访问 API 服务 IP 就失败了。这条路径依赖节点上的 kube-proxy 规则、Pod 网络的转发，以及到控制平面 6443 端口的连通性，其中某一环出了问题。
steps:
- en: Restart kube-proxy, so that it writes its rules again. If it or the CNI pod is failing on that node, mend what its log names.
  zh: 重启 kube-proxy，让它重新写入规则。如果该节点上的 kube-proxy 或 CNI Pod 异常，先解决其日志指出的问题。
- en: Check that the node reaches the API's endpoint addresses on port 6443.
  zh: 检查该节点能否访问 API 各端点地址的 6443 端口。
- en: If the host reaches the service IP and pods do not, check `net.ipv4.ip_forward`, firewall rules, and that the pod CIDR does not overlap the node network.
  zh: 如果宿主机能访问服务 IP 而 Pod 不能，检查 `net.ipv4.ip_forward`、防火墙规则，以及 Pod 网段是否与节点网段重叠。
signatures:
- {text: ".0.1:443: i/o timeout", weight: 0.72, near: ["error getting GVR", "failure in preupgrade tasks", "ClusterInformation", "Failed to create SubnetManager", "plugin/kubernetes", "Error getting server version"], not_near: ["TLS handshake timeout"]}
- {text: "Failed to execute iptables-restore", weight: 0.6}
- {text: ".0.1:443: connect: network is unreachable", weight: 0.6}
- {pod: kube-proxy, status: [CrashLoopBackOff, Error], weight: 0.5}
- {text: "IPVS: rr: TCP <ip>:443 - no destination available", weight: 0.5}
- {text: "Error running ProxyServer", weight: 0.5}
cues:
- {words: "kube-proxy + $crash|$fail", weight: 0.55}
- {words: "$worker + pod + apiserver|api server|service + $unreachable", weight: 0.5}
phrasings:
  en:
  - "pods on workers cannot reach any service IP"
  - "kube-proxy has no rules on one node"
  - "service IPs stopped working after a reboot"
  - "pods work on the master but not on workers"
  - "kube-proxy keeps failing"
  - "ipvsadm lists no real servers for the kubernetes service"
  - "the same pod works when moved to the master"
  - "no ClusterIP answers from one machine"
  - "a NodePort answers only on the node where the pod runs"
  - "pod IPs work but ClusterIPs do not"
  - "IPVS does not forward until the nodes are rebooted"
  - "the pod reaches the API on the master but never on a worker"
  zh:
  - "工作节点上的 Pod 访问不了 service"
  - "kube-proxy 没有生成规则"
  - "重启后 service IP 全都不通"
  - "Pod 在 master 上正常在 node 上不行"
  - "kube-proxy 一直报错"
  - "某台节点上所有 ClusterIP 都不通"
  - "Pod 调度到 master 就正常"
  - "ipvsadm 里看不到转发规则"
  - "kube-proxy 同步规则失败"
  - "NodePort 只有 Pod 所在节点能访问"
  - "Pod IP 能通，ClusterIP 不通"
  - "ipvs 不转发，重启节点才恢复"
  - "pod 调度到 master 正常，到 worker 就连不上 apiserver"
conditions:
- {when: "load_balancer == haproxy", effect: rule-out}
- {when: "ipvs_backends == 0", effect: suggests}
causes: [service-ip-timeout, installer-pod-not-running, installer-wait-hang, pod-crash-loop, pod-stuck-creating, openebs-provisioner-not-working, calico-node-not-ready, ks-apiserver-down, cluster-dns-failure]
checks:
- {use: service-ip, proves: [timeout, refused], refutes: [answers], given: ["api-endpoint:answers"]}
- {use: ipvs-backends, proves: [none]}
- {use: kube-proxy-log}
- {use: ks-apiserver-log}
- {use: calico-log}
questions:
- ask:
    en: Does it fail every time on that node, while kubectl is quick on the control plane?
    zh: 是否在该节点上每次都失败，而控制平面上 kubectl 响应很快？
commands:
- run: kubectl -n kube-system rollout restart ds/kube-proxy
  purpose: {en: Rebuild the service rules, zh: 重建服务规则}
  where: control-plane
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/debug/debug-application/debug-service.md
- https://github.com/kubesphere/ks-installer/issues/1033
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/network-access.md
- https://github.com/kubesphere/kubesphere/issues/1016
examples:
  match:
  - "ERROR : error getting GVR for kind 'ClusterConfiguration': Get \"https://10.96.0.1:443/api?timeout=32s\": dial tcp 10.96.0.1:443: i/o timeout"
  no_match:
  - "dial tcp 10.233.0.1:443: i/o timeout"
