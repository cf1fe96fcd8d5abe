id: coredns-loop
kind: incident
stage: network
certainty: confirmed
title:
  en: CoreDNS forwards queries to itself
  zh: CoreDNS 把查询转发给了自己
explanation:
  en: CoreDNS and nodelocaldns forward outside names to the node's nameserver. If that is a local stub such as 127.0.0.53, the query comes straight back, and they exit on purpose.
  zh: CoreDNS 和 nodelocaldns 会把外部域名转发给节点的 DNS 服务器。如果它是 127.0.0.53 这类本地地址，查询就会绕回来，它们检测到后会主动退出。
steps:
- en: Give the node a real upstream nameserver or, with systemd-resolved, point the kubelet at its upstream list. Then restart the DNS pods.
  zh: 为节点配置真正的上游 DNS；使用 systemd-resolved 时，让 kubelet 读取它的上游列表。然后重启 DNS Pod。
- en: If the kubelet's config.yaml has no `resolvConf` line, add one, and restart it and the DNS pods again.
  zh: 如果 kubelet 的 config.yaml 中没有 `resolvConf`，请添加这一行，再重启 kubelet 和 DNS Pod。
signatures:
- {text: "plugin/loop: Loop", weight: 0.95}
- {text: "plugin/loop: Seen", weight: 0.95}
- {text: "coredns.io/plugins/loop", weight: 0.8}
cues:
- {words: "coredns|nodelocaldns + loop detected|127.0.0.53|回环|环路", weight: 0.72}
phrasings:
  en:
  - "coredns loop detected"
  - "nodelocaldns crashes on Ubuntu with systemd-resolved"
  - "coredns exits with plugin/loop"
  - "resolv.conf has 127.0.0.53 and coredns crashes"
  - "DNS forwarding loop"
  - "the DNS pod logs a FATAL loop for zone dot"
  - "the host's nameserver is 127.0.0.53 and coredns dies"
  - "an HINFO query comes back to nodelocaldns"
  zh:
  - "coredns 检测到环路"
  - "Ubuntu 上 nodelocaldns 反复重启"
  - "coredns 报 plugin/loop"
  - "resolv.conf 是 127.0.0.53 导致 coredns 崩溃"
  - "DNS 转发回环"
  - "coredns 日志报 Loop detected"
  - "宿主机 DNS 是 127.0.0.53，coredns 反复退出"
  - "nodelocaldns 检测到循环转发"
  - "DNS 查询转给了自己"
causes: [cluster-dns-failure, pod-crash-loop]
checks:
- {use: pod-resolver, proves: [loopback], given: ["failing-pods:crashing", "failing-pods:restarting", "kubelet-errors:crashing"]}
- {use: coredns-log}
commands:
- run: kubectl -n kube-system rollout restart deploy/coredns ds/nodelocaldns
  purpose: {en: Restart DNS after the fix, zh: 修复后重启 DNS}
  where: control-plane
  risk: changes
  step: 1
- run: 'f=/run/systemd/resolve/resolv.conf; ls $f && sudo sed -i.bak "s#^resolvConf:.*#resolvConf: $f#" /var/lib/kubelet/config.yaml && sudo systemctl restart kubelet'
  purpose: {en: Use systemd-resolved's upstream list, zh: 使用 systemd-resolved 的上游列表}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/administer-cluster/dns-debugging-resolution.md
- https://github.com/kubernetes/kubeadm/issues/1162
examples:
  match:
  - "[FATAL] plugin/loop: Loop (127.0.0.1:40112 -> :53) detected for zone \".\""
  - coredns crashes and its log says loop detected
