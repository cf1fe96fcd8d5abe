id: coredns-upstream-silent
kind: incident
stage: network
certainty: likely
title:
  en: "CoreDNS gets no answer from its upstream name server"
  zh: "CoreDNS 得不到上游 DNS 服务器的应答"
explanation:
  en: "CoreDNS passes outside names to the servers in the node's resolv.conf. The one after the arrow does not answer it: it is down, or pods' traffic does not get there."
  zh: "CoreDNS 会把外部域名转发给节点 resolv.conf 中的服务器。箭头后的那台没有应答：要么它不可用，要么 Pod 的流量到不了那里。"
steps:
- en: "If the node cannot use that server either, give the node a working one and restart CoreDNS."
  zh: "如果节点自己也用不了该服务器，请给节点配置可用的 DNS 并重启 CoreDNS。"
- en: "If the node can, pods' traffic is dropped on the way out: check the firewall, forwarding and the plugin's NAT."
  zh: "如果节点能用，说明 Pod 的出站流量被丢弃：请检查防火墙、IP 转发和网络插件的 NAT。"
signatures:
- {text: "A: read udp <ip> i/o timeout", weight: 0.64, near: ["plugin/errors"], not_near: ["->10.233.0.3:53", "->10.96.0.10:53", "->169.254.25.10:53", ".svc.cluster.local. A"]}
phrasings:
  en:
  - "coredns times out forwarding to the upstream server"
  - "service names resolve but coredns logs timeouts for internet names"
  - "the forwarder in coredns does not answer"
  zh:
  - "coredns 转发到上游 DNS 超时"
  - "服务名能解析但 coredns 查外网域名超时"
  - "coredns 的上游没有响应"
causes: [cluster-dns-failure]
checks:
- {use: "dns-port", suggests: ["dead"]}
- {use: coredns-log}
commands:
- run: "kubectl -n kube-system rollout restart deployment/coredns"
  purpose: {en: "Restart CoreDNS", zh: "重启 CoreDNS"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/coredns/coredns/issues/5352
- https://github.com/coredns/coredns/issues/2693
examples:
  match:
  - "[ERROR] plugin/errors: 2 www.example.org. A: read udp 10.233.70.2:40112->198.51.100.2:53: i/o timeout"
