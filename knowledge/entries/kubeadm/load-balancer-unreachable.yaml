id: load-balancer-unreachable
kind: incident
stage: kubeadm
certainty: likely
title:
  en: The control-plane address does not lead to an API server
  zh: 控制平面入口地址到不了 API Server
explanation:
  en: Nodes reach the API through `controlPlaneEndpoint.address`, and KubeKey does not create that load balancer unless you choose a built-in one. It may not exist, may not forward TCP 6443, or may be a cloud balancer that does not let a backend connect to itself.
  zh: 节点通过 `controlPlaneEndpoint.address` 访问 API；除非选用内置方案，否则 KubeKey 不会创建这个负载均衡。它可能根本不存在、没有转发 TCP 6443，或者是不允许后端访问自己的云负载均衡。
steps:
- en: Make the address forward plain TCP 6443 to every control plane, before you install, and allow that port in firewalls.
  zh: 安装之前，先让该地址以 TCP 方式把 6443 转发到所有控制平面节点，并在防火墙中放行该端口。
- en: "If your HAProxy cannot bind its socket, use `bind *:6443` rather than the VIP, on machines that are not control planes. In keepalived.conf, `interface` must name that machine's own network card."
  zh: "如果自建的 HAProxy 无法绑定端口，请用 `bind *:6443` 而不是绑定 VIP，并把它放在控制平面以外的机器上。keepalived.conf 中的 `interface` 必须是该机器实际的网卡名。"
- en: "With no such balancer, or one that cannot loop back, use `internalLoadbalancer: haproxy` and an empty `address`. In KubeKey 4, that is `kubernetes.control_plane_endpoint.type: haproxy`."
  zh: "如果没有负载均衡，或它不支持回环访问，请改用 `internalLoadbalancer: haproxy` 并把 `address` 留空。在 KubeKey 4 中对应 `kubernetes.control_plane_endpoint.type: haproxy`。"
- en: "KubeKey 4.0.0 to 4.0.3 leave `control_plane_endpoint.port` out of kubeadm's endpoint. If your balancer does not listen on 6443, use 4.0.4 or later."
  zh: "KubeKey 4.0.0 至 4.0.3 不会把 `control_plane_endpoint.port` 写入 kubeadm 的端点。负载均衡器不是监听 6443 时，请使用 4.0.4 及以上版本。"
  skip_when: kubekey < 4
signatures:
- {text: ":6443: i/o timeout", weight: 0.6, near: ["lb.kubesphere.local"]}
- {text: ":6443: connect: no route to host", weight: 0.55}
- {text: "https://lb.kubesphere.local:6443/<path>: EOF", weight: 0.5}
- {text: "Client.Timeout exceeded while awaiting headers", weight: 0.5, near: ["lb.kubesphere.local:6443"]}
- {text: "server gave HTTP response to HTTPS client", weight: 0.8, near: ["lb.kubesphere.local:6443"]}
- {text: "cannot bind socket", weight: 0.72, near: [":6443", "frontend kube-apiserver"], generic: true}
- {text: "interface <name> for vrrp_instance <name> doesn't exist", weight: 0.6, generic: true}
- {text: "Non-existent interface specified in configuration", weight: 0.6, generic: true}
cues:
- {words: "vip|slb|keepalived|负载均衡|load balancer + 6443 + $unreachable|$timeout|$refused", weight: 0.72}
- {words: "vip|slb|keepalived + $unreachable|$timeout|$fail + $install|kubeadm + !$console", weight: 0.55}
- {words: "clb|slb|elb|nlb + apiserver|kube-api|kube-apiserver|kubeadm|$master|6443 + $fail|$timeout|$stuck + !$console", weight: 0.72}
phrasings:
  en:
  - "the VIP does not answer on 6443"
  - "HA install times out behind a cloud load balancer"
  - "no route to lb.kubesphere.local"
  - "I put an unused IP as the LB address"
  - "keepalived VIP is unreachable"
  - "I put an unused IP in controlPlaneEndpoint and init waits for ever"
  - "the API answers on the master's own address but not through the balancer"
  - "the master cannot reach itself through the cloud ELB"
  - "with a cloud CLB or SLB the first master never sees the API ready"
  - "the backend cannot reach itself through the cloud load balancer"
  - "init works without the VIP and hangs with it"
  - "the load balancer shows all backends down, direct to the master works"
  - "nginx in front of the control planes answers HTTP instead of passing TCP"
  zh:
  - "VIP 的 6443 不通"
  - "用云负载均衡装高可用超时"
  - "连 lb.kubesphere.local 没有路由"
  - "LB 地址随便填了一个空闲 IP"
  - "keepalived 的 VIP 访问不了"
  - "controlPlaneEndpoint 随便填了个没人用的 IP"
  - "master 自己的 6443 通，VIP 不通"
  - "用云上的 SLB 初始化一直超时"
  - "虚拟 IP ping 不通，高可用装不上"
  - "腾讯云 CLB 做入口，一直等不到 apiserver 就绪"
  - "阿里云 SLB 后端访问不了自己"
  - "不用 VIP 能装，用了 VIP 初始化就卡住"
conditions:
- {when: "load_balancer == external", effect: raise}
causes: [kubeadm-init-timeout, kubeadm-join-failed, apiserver-connection-refused, node-not-ready, existing-cluster-not-answering, apiserver-timeout]
checks:
- {use: api-endpoint, proves: [refused, timeout, dropped], refutes: [answers], given: ["local-api:answers", "peer-api:answers"]}
- {use: local-api, refutes: [down]}
see_also: [howto-high-availability]
commands:
- run: for h in 127.0.0.1 lb.kubesphere.local; do timeout 5 bash -c "</dev/tcp/$h/6443"; echo "$h exit $?"; done
  purpose: {en: "Compare the local API server with the endpoint", zh: "对比本机 API Server 与入口地址"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: both exit 0. Bad: only 127.0.0.1 does.", zh: "正常：两个都是 exit 0。异常：只有 127.0.0.1 是。"}
sources:
- https://github.com/kubesphere/website/blob/01ae85ed526cf7114276fee75f06e9927314a3bd/content/en/docs/v3.4/installing-on-linux/high-availability-configurations/ha-configuration.md
- https://github.com/kubernetes/kubeadm/issues/2996
- https://github.com/kubernetes/kubeadm/issues/1685
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/ha-mode.md
- https://github.com/kubesphere/kubekey/commit/ec56b76ac93c98c212c7cd6d81c2d3b6ff873832
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/03-kubernetes.yaml
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/high-availability-configurations/set-up-ha-cluster-using-keepalived-haproxy.md
examples:
  match:
  - "Our load balancer times out on 6443 while the masters answer directly:\nGet \"https://lb.kubesphere.local:6443/healthz?timeout=10s\": dial tcp 192.0.2.100:6443: i/o timeout"
  - "高可用安装时 VIP 的 6443 端口不通"
  - "[ALERT] (611) : Starting frontend kube-apiserver: cannot bind socket [192.0.2.200:6443]"
  - "Keepalived_vrrp[611]: WARNING - interface eth0 for vrrp_instance api-vip doesn't exist\nKeepalived_vrrp[611]: Non-existent interface specified in configuration"
