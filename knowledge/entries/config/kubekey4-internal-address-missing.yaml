id: kubekey4-internal-address-missing
kind: incident
stage: config
certainty: confirmed
title:
  en: "A host in the KubeKey 4 inventory has no internal address"
  zh: "KubeKey 4 清单中的主机没有内部地址"
explanation:
  en: "KubeKey 4 needs `internal_ipv4` or `internal_ipv6` for every host. The address under `connector` is only used for SSH."
  zh: "KubeKey 4 要求每台主机都有 `internal_ipv4` 或 `internal_ipv6`。`connector` 下的地址只用于 SSH 连接。"
steps:
- en: "Add `internal_ipv4` with the node's own address to each host, at the same indentation as `connector`."
  zh: "给每台主机加上 `internal_ipv4` 并填写节点自身的地址，缩进与 `connector` 同级。"
signatures:
- {text: "Either \"internal_ipv4\" or \"internal_ipv6\" must be specified", weight: 0.95}
- {text: "Ensure either internal_ipv4 or internal_ipv6 is defined](default/<id>) run failed", weight: 0.92}
cues:
- {words: "internal_ipv4 + $empty|$missing|must|defined|必须", weight: 0.78}
conditions:
- {when: "config_problems has no-internal-address", effect: shows}
- {when: "kubekey < 4.0", effect: rule-out}
phrasings:
  en:
  - "internal_ipv4 must be specified"
  - "kk 4 network precheck fails"
  - "where does internal_ipv4 go"
  - "both cannot be empty"
  - "inventory host has only a connector"
  - "Ensure either internal_ipv4 fails"
  - "I set the ssh host but it wants another address"
  - "internal address undefined in the inventory"
  zh:
  - "提示必须指定 internal_ipv4"
  - "kk 4 网络预检不通过"
  - "internal_ipv4 写在哪里"
  - "两个地址不能都为空"
  - "inventory 里只配了 connector"
  - "检查 internal_ipv4 的任务失败"
  - "配了 ssh 地址还要别的地址"
  - "清单里没有内部地址"
  - "v4 预检说主机没有定义内网 IP"
questions:
- ask: {en: "Does any host lack `internal_ipv4` beside `connector`?", zh: "是否有主机缺少与 `connector` 同级的 `internal_ipv4`？"}
commands:
- run: "grep -nE 'connector:|internal_ipv' inventory.yaml"
  purpose: {en: "Compare the two keys", zh: "对比这两个字段"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: one of each per host, equally indented.", zh: "正常：每台主机各有一个，缩进相同。"}
sources:
- https://github.com/kubesphere/kubekey/issues/2873
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/network/tasks/main.yaml
examples:
  match:
  - "Error: task [Network | Ensure either internal_ipv4 or internal_ipv6 is defined](default/create-cluster-ab1cd-ef2gh) run failed"
  - "kk 4 提示 internal_ipv4 不能为空"
