id: duplicate-host
kind: incident
stage: config
certainty: confirmed
title:
  en: Two nodes share a name or an address
  zh: 两个节点的名字或地址重复
explanation:
  en: Every node needs its own name and IP address. A copied line under `hosts`, or a cloned VM, makes two machines act as one, which breaks etcd or the join. A machine listed twice also deletes its own uploads, so `mv -f /tmp/kubekey/...` fails.
  zh: 每个节点都必须有唯一的名字和 IP。`hosts` 里复制后没改的行，或克隆的虚拟机，会让两台机器被当成同一台，导致 etcd 或加入集群失败。同一台机器写了两次还会互相清掉上传的文件，使 `mv -f /tmp/kubekey/...` 失败。
steps:
- en: "Give each line under `hosts` its own `name`, `address` and `internalAddress`. In KubeKey 4's inventory, check `connector.host` and `internal_ipv4`."
  zh: "让 `hosts` 中每一行的 `name`、`address` 和 `internalAddress` 都不重复。在 KubeKey 4 的 inventory 中，检查 `connector.host` 和 `internal_ipv4`。"
- en: For cloned VMs, also check that the MAC address and `product_uuid` differ.
  zh: 克隆的虚拟机还要确认 MAC 地址和 `product_uuid` 不同。
- en: "List a host only once in each role group. To give it several roles, name it in several groups."
  zh: "每个角色组里同一台主机只写一次。需要多个角色时，把它写进多个组即可。"
signatures:
- {text: "a Node with name <name> and status Ready already exists in the cluster", weight: 0.85}
- {text: "has duplicate url", weight: 0.8, needs: ["etcd"]}
- {text: "mv: cannot stat /tmp/kubekey/", weight: 0.75}
- {text: "mv: 无法获取 /tmp/kubekey/", weight: 0.75}
- {text: "failed: Failed to exec command: sudo -E /bin/bash -c \"mv -f /tmp/kubekey/", weight: 0.6, not_near: ["Permission denied", "not permitted", "No space left", "Read-only"]}
cues:
- {words: "$hostname + same hostname|same host name|same name|duplicate|identical|名相同|名一样|名都一样|重复|重名", weight: 0.72}
- {words: "clone|克隆 + $node + $fail", weight: 0.45}
- {words: "internaladdress + same internaladdress|duplicate|重复|一样|相同", weight: 0.72}
phrasings:
  en:
  - "two nodes have the same hostname"
  - "a node with that name already exists"
  - "cloned VMs and only one node shows up"
  - "duplicate IP in the hosts list"
  - "same name twice in config"
  - "kubectl get nodes lists one node though I installed three"
  - "all my machines are called localhost.localdomain"
  - "the second worker replaces the first when it joins"
  - "several workers were installed but only one is listed"
  - "the same internalAddress is on two host lines"
  zh:
  - "两个节点主机名相同"
  - "提示同名节点已存在"
  - "克隆的虚拟机只显示一个节点"
  - "hosts 里 IP 重复"
  - "配置里节点重名"
  - "三台机器装完只显示一个节点"
  - "虚拟机是克隆的，名字都叫 localhost"
  - "后加入的节点把前一个顶掉了"
  - "hosts 里两行写了同一个 IP"
  - "hosts 里两行的 name 或 IP 写成一样了"
conditions:
- {when: "config_problems has duplicate-host", effect: shows}
causes: [kubeadm-join-failed, etcd-health-check-failed, role-group-unknown-host, file-copy-failed, os-setup-failed, add-nodes-failed]
questions:
- ask: {en: "Do two hosts share a name or an address, or is one VM a clone of another?", zh: "是否有两台主机同名或同地址，或者某台虚拟机是克隆出来的？"}
commands:
- run: hostname; sudo cat /sys/class/dmi/id/product_uuid
  purpose: {en: "Compare the nodes' identities", zh: "对比各节点的标识"}
  where: every-node
  risk: read-only
  expect: {en: "Good: different on every node.", zh: "正常：每个节点都不同。"}
  step: 2
sources:
- https://github.com/kubernetes/website/blob/0135d3642ba14f568ea6de35e9fa232efcfa1fc9/content/en/docs/setup/production-environment/tools/kubeadm/install-kubeadm.md
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://github.com/kubesphere/kubekey/issues/1909
- https://github.com/kubesphere/kubekey/issues/2384
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/runner.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
examples:
  match:
  - "error execution phase kubelet-start: a Node with name \"node1\" and status \"Ready\" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node"
  - "Both of my Kubernetes nodes have the same hostname and the join fails"
