id: nodelocaldns-port-in-use
kind: incident
stage: network
certainty: likely
title:
  en: "Another program holds nodelocaldns's port"
  zh: "nodelocaldns 的端口被其他程序占用"
explanation:
  en: "nodelocaldns listens on the host itself, at 169.254.25.10. It cannot start while another program on that node, such as a DNS server, holds the same port on every address."
  zh: "nodelocaldns 直接在主机的 169.254.25.10 上监听。如果该节点上的其他程序（例如 DNS 服务）在所有地址上占用了同一端口，它就无法启动。"
steps:
- en: Bind the program that holds the port to the node's own address only, or stop it if nothing depends on it.
  zh: 让占用该端口的程序只监听节点自己的地址；如果没有东西依赖它，就停掉它。
signatures:
- {text: "169.254.25.10:<port>: bind: address already in use", weight: 0.9}
- {text: ":53: bind: address already in use", weight: 0.75, needs: ["nodelocaldns", "node-cache"]}
cues:
- {words: "nodelocaldns|node-local-dns + $port|53 + $in-use|$conflict", weight: 0.78}
phrasings:
  en:
  - "nodelocaldns says port 53 is in use"
  - "nodelocaldns conflicts with dnsmasq"
  - "named on the node holds port 53"
  - "node-cache cannot bind 169.254.25.10"
  - "nodelocaldns fails only on the host that is our DNS server"
  - "the local dns cache has a port conflict"
  - "nodelocaldns address already in use"
  - "bind9 and nodelocaldns on one machine"
  zh:
  - "nodelocaldns 提示 53 端口被占用"
  - "nodelocaldns 和 dnsmasq 冲突"
  - "节点上的 named 占了 53 端口"
  - "node-cache 绑定不了 169.254.25.10"
  - "只有兼做 DNS 服务器的那台 nodelocaldns 起不来"
  - "本地 DNS 缓存端口冲突"
  - "nodelocaldns 报地址已被使用"
  - "bind9 和 nodelocaldns 在同一台机器"
causes: [cluster-dns-failure, pod-crash-loop]
checks:
- {use: dns-listeners, suggests: [wildcard]}
- {use: pod-logs}
commands:
- run: sudo systemctl disable --now ${SERVICE}
  purpose: {en: 'Stop that program, if it is not needed', zh: 不需要该程序时将其停用}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/bottlerocket-os/bottlerocket/issues/3711
- https://github.com/kubernetes-sigs/kubespray/issues/4979
- https://github.com/kubernetes/kops/issues/9245
examples:
  match:
  - "Listen: listen tcp 169.254.25.10:53: bind: address already in use"
  - "nodelocaldns 起不来，53 端口被占用了"
