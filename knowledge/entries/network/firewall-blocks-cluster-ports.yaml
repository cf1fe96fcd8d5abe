id: firewall-blocks-cluster-ports
kind: incident
stage: network
certainty: likely
title:
  en: A firewall or security group blocks traffic between the nodes
  zh: 防火墙或安全组拦截了节点之间的流量
explanation:
  en: "The nodes need 6443, 2379-2380, 10250-10258, 179, 53, the NodePort range and IPIP (UDP 8472 for Flannel) between them. firewalld answers a blocked port with \"no route to host\", and a cloud security group with a timeout."
  zh: "节点之间需要放通 6443、2379-2380、10250-10258、179、53、NodePort 范围以及 IPIP 协议（Flannel 为 UDP 8472）。端口被拦截时，firewalld 表现为 “no route to host”，云安全组则表现为超时。"
steps:
- en: Let the nodes reach each other's ports, in the host firewall and any security group.
  zh: 在主机防火墙和安全组中放行节点之间的集群端口。使用 firewalld 时，下面的命令会信任节点所在网段。
- en: If the node is already open, check that the address is right and the machine is up.
  zh: 如果已经放行，确认地址正确且机器在线。
signatures:
- {text: ":6443: connect: no route to host", weight: 0.66, not_near: ["denied the request"]}
- {text: ":2379: connect: no route to host", weight: 0.72}
- {text: ":2380: connect: no route to host", weight: 0.75}
- {text: ":2379: getsockopt: no route to host", weight: 0.7}
- {text: "firewalld is active, please ensure ports", weight: 0.2}
cues:
- {words: "$firewall + block|blocking|拦截|挡住|阻止 + $node|$port", weight: 0.7}
- {words: "$firewall + $unreachable|$timeout|no route + !$off", weight: 0.5}
- {words: "$firewall + only|只开|只放 + 6443|2379|2380|10250 + $timeout|$unreachable", weight: 0.65}
phrasings:
  en:
  - "nodes cannot reach each other with firewalld on"
  - "no route to host on 6443"
  - "the security group blocks the cluster"
  - "it works once I stop the firewall"
  - "the worker cannot reach the master's ports"
  - "it works as soon as I stop firewalld"
  - "ping is fine between the servers but telnet to 2380 fails"
  - "the workers cannot open the master's ports on my cloud VPC"
  - "the security group allows only ssh between nodes"
  zh:
  - "开着防火墙节点之间不通"
  - "6443 端口 no route to host"
  - "安全组没放行导致安装失败"
  - "关掉防火墙就好了"
  - "工作节点访问不了 master 的端口"
  - "关掉 firewalld 就好了"
  - "节点能 ping 通但端口 telnet 不通"
  - "安全组没放行内网端口"
  - "访问 master 的端口提示没有到主机的路由"
  - "安全组只放行了 ssh，节点间其他端口超时"
causes: [etcd-health-check-failed, kubeadm-join-failed, node-not-ready, service-ip-timeout, service-network-broken, kubelet-port-10250-blocked, calico-bgp-not-established, pod-traffic-between-nodes-blocked, cluster-dns-failure, minio-deploy-failed, helm-wait-timeout, console-unreachable, ha-haproxy-service-ip-timeout, load-balancer-unreachable, apiserver-connection-refused, pod-crash-loop, haproxy-backend-down, service-ip-no-route, apiserver-timeout, coredns-upstream-silent]
checks:
- {use: firewall, proves: [firewalld, drops], given: ["pod-to-api:fails", "kubelet-reach:blocked", "service-ip:timeout"]}
- {use: peer-ports, proves: [filtered], given: ["api-ready:slow", "api-endpoint:timeout", "api-endpoint:refused", "etcd-health:unhealthy", "etcd-health:down", "haproxy-backends:dead"]}
- {use: etcd-log}
see_also: [howto-ports]
commands:
- run: sudo firewall-cmd --permanent --zone=trusted --add-source={${NODE_CIDR},${POD_CIDR}} && sudo firewall-cmd --reload
  purpose: {en: With firewalld, zh: 使用 firewalld 时}
  where: every-node
  risk: changes
  weakens_security: true
  undo: sudo firewall-cmd --permanent --zone=trusted --remove-source={${NODE_CIDR},${POD_CIDR}} && sudo firewall-cmd --reload
  step: 1
- run: sudo iptables -I INPUT -s ${NODE_CIDR},${POD_CIDR} -j ACCEPT
  purpose: {en: "With plain iptables rules, until the next boot", zh: 直接使用 iptables 规则时（重启后失效）}
  where: every-node
  risk: changes
  weakens_security: true
  undo: sudo iptables -D INPUT -s ${NODE_CIDR},${POD_CIDR} -j ACCEPT
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/network-access.md
- https://github.com/kubesphere/ks-installer/issues/340
- https://github.com/kubesphere/kubesphere/issues/652
- https://github.com/flannel-io/flannel/blob/04e17d4b81ca1a293ea56943ceebc9a88fad10cf/Documentation/backends.md
examples:
  match:
  - "Unable to connect to the server: dial tcp 192.0.2.10:6443: connect: no route to host"
  - I think firewalld is blocking ports between my Kubernetes nodes and the install fails
