id: internal-address-not-on-node
kind: incident
stage: config
certainty: confirmed
title:
  en: "`internalAddress` is not an address of the node"
  zh: "`internalAddress` 不是该节点网卡上的地址"
explanation:
  en: etcd and the kubelet bind to `internalAddress`, so it must be on one of the node's interfaces. A cloud's public IP is usually translated outside the VM and cannot be bound. The same error appears when a node's IP changes after the install.
  zh: etcd 和 kubelet 会绑定 `internalAddress`，所以它必须在节点的某块网卡上。云主机的公网 IP 通常在虚拟机之外做转换，无法绑定。安装后节点 IP 变了也会出现同样的错误。
steps:
- en: "Put the node's private IP in `internalAddress` (KubeKey 4: `internal_ipv4`). Only the SSH address may be public, and all nodes must reach each other on the private ones."
  zh: "把节点的内网 IP 填到 `internalAddress`（KubeKey 4 为 `internal_ipv4`）。只有 SSH 地址可以是公网 IP，所有节点必须能通过内网 IP 互通。"
- en: "After a failed first install with nothing to keep, uninstall and move `kubekey/pki` aside before retrying: the old address is in etcd's settings and certificates."
  zh: "如果是首次安装失败且没有需要保留的数据，请先卸载并移走 `kubekey/pki` 再重试，因为旧地址已写入 etcd 的配置和证书。"
- en: If a working node's IP changed, give it the old IP back and make it static.
  zh: 如果是正常运行的节点 IP 变了，请改回原来的 IP 并固定下来。
- en: "An all-in-one install takes the first address it finds. Use a configuration file to choose another."
  zh: "All-in-one 安装会使用找到的第一个地址，要换成别的地址请使用配置文件。"
signatures:
- {text: ":2380: bind: cannot assign requested address", weight: 0.92}
- {text: ":2379: bind: cannot assign requested address", weight: 0.92}
- {text: "address is not assigned to any network interface", weight: 0.93}
- {text: "not found in the host's network interfaces", weight: 0.66}
- {text: "Stop if ip var does not match local ips", weight: 0.7, near: ["fatal: ["]}
- {text: "\"assertion\": \"ip in ansible_all_ipv4_addresses", weight: 0.9}
cues:
- {words: "public ip|elastic ip|公网 + etcd + $fail|$crash|$timeout", weight: 0.75}
- {words: "internaladdress + public|公网|外网", weight: 0.7}
- {words: "different clouds|不同云|跨云|公网 + $install + $fail", weight: 0.5}
- {words: "internaladdress + difference|which|what|区别|填什么|怎么填|填哪个", weight: 0.7}
- {words: "different clouds|different cloud|several cloud|multiple cloud|不同云|不同厂商|跨云 + $node|vps|$master + !$multicluster", weight: 0.62}
- {words: "public ip|公网 ip|公网ip + etcd + $crash", weight: 0.78}
phrasings:
  en:
  - "etcd cannot bind the public IP"
  - "I used the public address as internalAddress"
  - "servers in different clouds fail at etcd"
  - "cannot assign requested address on 2380"
  - "node IP is not on any interface"
  - "etcd exits with cannot assign requested address"
  - "I filled both address fields with the elastic IP"
  - "my VPS machines have no shared private network and etcd never starts"
  - "what is the difference between address and internalAddress"
  - "my servers only have public IPs"
  - "nodes from different cloud providers in one cluster"
  - "the elastic IP is not on any interface"
  - "VPSes with no shared private network"
  - "nodes are VPSes from different cloud vendors"
  zh:
  - "etcd 绑定不了公网 IP"
  - "internalAddress 填了公网地址"
  - "不同云厂商的机器 etcd 起不来"
  - "2380 提示 cannot assign requested address"
  - "用公网 IP 搭集群失败"
  - "云主机两个地址都填了公网 IP，etcd 起不来"
  - "etcd 日志报 cannot assign requested address"
  - "几台轻量服务器内网不互通，用外网地址组集群失败"
  - "ip a 里看不到配置里写的地址"
  - "address 和 internalAddress 分别填什么"
  - "云服务器只有公网 IP，内网不互通"
  - "不同云厂商的机器组一个集群"
  - "弹性 IP 不在网卡上"
  - "用公网 IP 搭集群"
causes: [etcd-health-check-failed, kubeadm-init-timeout, kubeadm-join-failed, apiserver-connection-refused, kubelet-not-running]
checks:
- {use: etcd-log}
see_also: [howto-uninstall]
questions:
- ask: {en: "Is the internal address in your file a public IP, or one that the node no longer has?", zh: "文件中的内部地址是否是公网 IP，或者节点已不再使用的地址？"}
commands:
- run: ip -br -4 addr
  purpose: {en: "List the node's own addresses", zh: "列出节点自己的地址"}
  where: failing-node
  risk: read-only
  expect: {en: "Good: internalAddress is listed.", zh: "正常：其中包含 internalAddress。"}
  step: 1
sources:
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/templates/etcd_env.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/network/tasks/main.yaml
- https://github.com/kubernetes/kubeadm/issues/3159
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/util/ip.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/certs.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
examples:
  match:
  - "etcd[2143]: listen tcp 198.51.100.20:2380: bind: cannot assign requested address"
  - "云服务器填的都是公网 IP，kk 装到 etcd 就失败"
  no_match:
  - "LDAP Result Code 200 \"Network Error\": dial tcp 192.0.2.80:389: connect: cannot assign requested address"
