id: service-ip-no-route
kind: incident
stage: network
certainty: likely
title:
  en: Pods have no route to the API service IP
  zh: Pod 没有到 API 服务 IP 的路由
explanation:
  en: Inside a cluster, "no route to host" is usually firewalld rejecting the packet rather than a missing route. If it appears only now and then, the control-plane node itself may have been unresponsive.
  zh: 在集群内部，“no route to host” 通常是 firewalld 拒绝了数据包，而不是真的缺少路由。如果只是偶尔出现，也可能是控制平面节点当时失去了响应。
steps:
- en: Allow the cluster's ports and its pod and service networks on every node.
  zh: 在每个节点上放行集群端口以及 Pod 和服务网段。
  tried: $firewall + $off
- en: If the firewall is already off, check that the control plane is up, and restart kube-proxy to rebuild its rules.
  zh: 如果防火墙已经关闭，确认控制平面正常，并重启 kube-proxy 以重建规则。
signatures:
- {text: ".0.1:443: connect: no route to host", weight: 0.72}
- {text: ".0.1:443: getsockopt: no route to host", weight: 0.72}
cues:
- {words: "10.233.0.1|10.96.0.1 + no route|没有到主机的路由|没有路由", weight: 0.7}
phrasings:
  en:
  - "10.233.0.1:443 no route to host"
  - "helm fails with no route to host on the service IP"
  - "coredns has no route to the API"
  - "pods get no route to host with firewalld on"
  - "no route to 10.96.0.1"
  - "pods get host unreachable for the kubernetes ClusterIP"
  - "ks-installer logs no route to 10.96.0.1"
  - "calico-kube-controllers has no route to the API service"
  - "pods get host unreachable for the in-cluster API address"
  zh:
  - "10.233.0.1 no route to host"
  - "访问服务 IP 提示没有到主机的路由"
  - "coredns 连 apiserver 没有路由"
  - "开着 firewalld 时 Pod 访问不了 apiserver"
  - "10.96.0.1 没有路由"
  - "Pod 访问 10.233.0.1 提示没有路由"
  - "coredns 连 API 报 no route to host"
  - "安装器日志里 10.96.0.1 主机不可达"
  - "开着 firewalld，容器到不了服务 IP"
conditions:
- {when: "control_plane_restarts >= 5", effect: lower}
causes: [installer-pod-not-running, installer-wait-hang, installer-task-failed, kubesphere-config-missing, pod-crash-loop, pod-stuck-creating, service-ip-timeout]
see_also: [howto-ports]
checks:
- {use: firewall, suggests: [firewalld, drops]}
commands:
- run: sudo firewall-cmd --permanent --zone=trusted --add-source=${POD_CIDR} && sudo firewall-cmd --reload
  purpose: {en: Trust the pod network only, zh: 仅信任 Pod 网段}
  where: every-node
  risk: changes
  weakens_security: true
  undo: sudo firewall-cmd --permanent --zone=trusted --remove-source=${POD_CIDR} && sudo firewall-cmd --reload
  step: 1
- run: kubectl -n kube-system rollout restart ds/kube-proxy
  purpose: {en: Rebuild kube-proxy's rules, zh: 重建 kube-proxy 的规则}
  where: control-plane
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubesphere/issues/652
- https://github.com/kubesphere/kubesphere/issues/933
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/network-access.md
examples:
  match:
  - "Error: UPGRADE FAILED: Get https://10.233.0.1:443/api/v1/namespaces/kube-system/configmaps: dial tcp 10.233.0.1:443: connect: no route to host"
  - pod 里访问 10.233.0.1 提示 no route to host
  no_match:
  - "dial tcp 10.233.0.1:443: i/o timeout"
