id: coredns-loop-probe-unanswered
kind: incident
stage: network
certainty: likely
title:
  en: "CoreDNS's start-up probe got no answer, which is harmless if names resolve"
  zh: "CoreDNS 启动时的探测没有应答，域名能解析就无需处理"
explanation:
  en: "At start, CoreDNS asks its upstream server a random HINFO question to find forwarding loops. Some servers ignore such questions."
  zh: "CoreDNS 启动时会向上游发送一条随机的 HINFO 查询来检测转发环路，有些服务器会忽略这类查询。"
steps:
- en: "If pods resolve outside names, ignore the line."
  zh: "如果 Pod 能解析外部域名，忽略这一行即可。"
- en: "If they do not, pods cannot reach the name server in that line: check its address, and the firewall and NAT on the way."
  zh: "如果不能，说明 Pod 访问不到该行中的 DNS 服务器：请检查其地址以及沿途的防火墙和 NAT。"
signatures:
- {text: "HINFO: read udp <ip> i/o timeout", weight: 0.62, unless: ["A: read udp"], not_near: ["->10.233.0.3:53", "->10.96.0.10:53", "->169.254.25.10:53"]}
cues:
- {words: "hinfo + ignore|matter|harmless|fine|works|忽略|影响|要紧|正常", weight: 0.75}
phrasings:
  en:
  - "CoreDNS logs an HINFO timeout at start but names resolve"
  - "does the HINFO error in coredns matter"
  - "a query for random digits times out once in coredns"
  zh:
  - "CoreDNS 启动时报 HINFO 超时但解析正常"
  - "coredns 的 HINFO 报错要紧吗"
  - "coredns 里一串随机数字的查询超时"
questions:
- ask: {en: "Do pods resolve outside names?", zh: "Pod 能解析外部域名吗？"}
sources:
- https://github.com/coredns/coredns/issues/4211
- https://github.com/coredns/coredns/issues/5352
examples:
  match:
  - "Everything works. Can I ignore this in coredns?\n[ERROR] plugin/errors: 2 40417.99812. HINFO: read udp 10.233.70.2:50211->198.51.100.2:53: i/o timeout"
