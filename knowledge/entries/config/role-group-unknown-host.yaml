id: role-group-unknown-host
kind: incident
stage: config
certainty: confirmed
title:
  en: A role group names a host that is not listed
  zh: 角色组里写了 hosts 中不存在的主机
explanation:
  en: "Every member of a group must be exactly the name of a host: `roleGroups` and `hosts` in KubeKey 3's file, `groups` and `hosts` in KubeKey 4's inventory. This usually happens after renaming the hosts but leaving the sample's names in the groups."
  zh: "组里的每个成员都必须与某台主机的名字完全一致：KubeKey 3 的配置文件中是 `roleGroups` 和 `hosts`，KubeKey 4 的 inventory 中是 `groups` 和 `hosts`。常见原因是改了主机名，却把示例中的名字留在了组里。"
steps:
- en: "Under `roleGroups`, write each host exactly as its `name` under `hosts`, including case. Use names, not IP addresses."
  zh: "在 `roleGroups` 下，每台主机都要写成它在 `hosts` 中的 `name`，大小写一致。这里写名字，不是 IP。"
  methods: [kubekey-3]
- en: "In the inventory, write each host under `spec.groups` exactly as its key under `spec.hosts`. Replace the sample's `localhost`, and write out ranges such as `node[1:3]`."
  zh: "在 inventory 的 `spec.groups` 下，每台主机都要写成它在 `spec.hosts` 中的键名。替换示例中的 `localhost`，`node[1:3]` 这类范围要逐个写出。"
  methods: [kubekey-4]
- en: Check that a range such as `node[1:3]` covers only listed hosts.
  zh: 确认 `node[1:3]` 这类范围写法只包含已列出的主机。
  methods: [kubekey-3]
signatures:
- {text: "group, but not in hosts list", weight: 0.95}
- {text: "incorrect nodeName under roleGroups", weight: 0.93}
- {text: "is not defined in inventory", weight: 0.85}
cues:
- {words: "rolegroups + hosts + $missing|$mismatch", weight: 0.7}
- {words: "rolegroups + $fail", weight: 0.55}
phrasings:
  en:
  - "node is in a group but not in hosts list"
  - "incorrect nodeName under roleGroups"
  - "renamed hosts and kk fails"
  - "roleGroups do not match hosts"
  - "used IPs in the etcd group"
  - "kk complains about node1, which I do not have"
  - "I wrote IP addresses under worker and it is rejected"
  - "it says my master is in the etcd group but not in the hosts list"
  zh:
  - "提示节点不在 hosts 列表里"
  - "roleGroups 节点名不正确"
  - "改了主机名后 kk 报错"
  - "roleGroups 和 hosts 对不上"
  - "角色组里填了 IP"
  - "提示 node1 不在 hosts 列表里"
  - "改了主机名后 roleGroups 校验不过"
  - "角色里写了 IP 而不是名字"
  - "报 Incorrect nodeName"
conditions:
- {when: "config_problems has unknown-host", effect: shows}
questions:
- ask: {en: "Does a group in your file name a host that is not under `hosts`?", zh: "你的文件中，是否有组包含了 `hosts` 下没有的主机名？"}
commands:
- run: "grep -oE '\\{ *name: *[^,]+' ${CONFIG}; sed -n '/roleGroups:/,/controlPlaneEndpoint:/p' ${CONFIG}"
  purpose: {en: "Show both lists", zh: "对照两处列表"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: every group member is a host name.", zh: "正常：每个组成员都是已列出的主机名。"}
  methods: [kubekey-3]
- run: "sed -n '/^  groups:/,$p' inventory.yaml"
  purpose: {en: "Show the groups", zh: "查看各个组"}
  where: kk-host
  risk: read-only
  methods: [kubekey-4]
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/cluster_types.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/defaults/inventory/localhost.yaml
examples:
  match:
  - "[FATA] [node2] is in [worker] group, but not in hosts list"
  - "kk 报错，roleGroups 里的名字和 hosts 对不上"
