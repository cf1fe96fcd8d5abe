id: node-address-changed
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "The node no longer has the address that it was installed with"
  zh: "节点已不再使用安装时的地址"
explanation:
  en: "The kubelet, etcd and the certificates keep the address from the install. After DHCP or a move gives the machine another, they do not follow."
  zh: "kubelet、etcd 和证书都固定使用安装时的地址。DHCP 或迁移导致地址变化后，它们不会自动更新。"
steps:
- en: "Give the machine its old address back, as a fixed one, and restart the kubelet."
  zh: "把机器改回原来的地址并设为固定地址，然后重启 kubelet。"
- en: "If that address is gone for good, remove the node and add it again."
  zh: "如果原地址无法恢复，请移除该节点后重新添加。"
signatures:
- {text: "not found in the host's network interfaces", weight: 0.66, near: ["node IP", "nodeIP"]}
cues:
- {words: "dhcp|ip changed|address changed|换了 ip|ip 变了|地址变了 + kubelet|$not-ready + !how|怎么改|如何", weight: 0.7}
phrasings:
  en:
  - "the kubelet says its node IP is not on any interface"
  - "DHCP gave my node another address and it is NotReady"
  - "failed to validate nodeIP"
  zh:
  - "kubelet 提示节点 IP 不在任何网卡上"
  - "DHCP 换了地址后节点 NotReady"
  - "nodeIP 校验失败"
causes: [node-not-ready, apiserver-timeout, apiserver-connection-refused]
see_also: [howto-change-node-ip]
checks:
- {use: kubelet-log}
questions:
- ask: {en: "Has the machine's address changed since the install?", zh: "安装之后这台机器的地址变过吗？"}
commands:
- run: "sudo systemctl restart kubelet"
  purpose: {en: "Restart the kubelet", zh: "重启 kubelet"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/siderolabs/talos/issues/8714
- https://github.com/kubernetes/kubeadm/issues/3299
- https://github.com/kubernetes/kubernetes/issues/82869
examples:
  match:
  - "DHCP gave the node another address after a reboot.\nkubelet[733]: \"Failed to set some node status fields\" err=\"failed to validate nodeIP: node IP: \\\"192.0.2.31\\\" not found in the host's network interfaces\" node=\"node2\""
