id: etcd-member-count-even
kind: incident
stage: config
certainty: confirmed
title:
  en: The etcd group has an even number of hosts
  zh: etcd 节点数是偶数
explanation:
  en: etcd needs a majority to work, so 2 members survive no failure and 4 survive no more than 3 do. KubeKey 1 and 4 refuse an even count.
  zh: etcd 需要多数成员存活才能工作，所以 2 个成员不能容忍任何故障，4 个也不比 3 个更可靠。KubeKey 1 和 4 会拒绝偶数个节点。
steps:
- en: Before installing, list 1, 3 or 5 hosts under `etcd`. A worker may be one of them.
  zh: 安装前，在 `etcd` 下写 1、3 或 5 台主机，其中可以包含工作节点。
signatures:
- {text: "number of etcd is even", weight: 0.95}
- {text: "The number of etcd nodes must be odd", weight: 0.95}
- {text: "groups.etcd|length is not divisibleby 2", weight: 0.92}
cues:
- {words: "etcd + odd|even number|is even|奇数|偶数", weight: 0.75}
- {words: "etcd + two nodes|2 nodes|两个|两台 + $fail", weight: 0.45}
- {words: "etcd + 数量|个数|number of + 拒绝|不允许|不对|reject|refuse", weight: 0.65}
phrasings:
  en:
  - "number of etcd is even"
  - "etcd count must be odd"
  - "two etcd nodes are refused"
  - "two masters both with etcd"
  - "precheck complains about etcd quorum"
  - "with two masters kk rejects the etcd group"
  - "kk wants 1, 3 or 5 etcd hosts"
  - "I put four machines under etcd and the precheck stops"
  - "can I run etcd on two nodes"
  - "kk rejects the number of etcd hosts"
  zh:
  - "提示 etcd 数量是偶数"
  - "etcd 必须是奇数"
  - "两个 etcd 节点装不了"
  - "两台 master 都放 etcd"
  - "预检说 etcd 节点数不对"
  - "两台 master 都写进 etcd 就报错"
  - "提示 etcd 数量不能是偶数"
  - "etcd 配了四台预检不过"
  - "双主部署时 etcd 个数校验失败"
  - "etcd 只放两台行不行"
  - "etcd 节点数量不符合要求被拒绝"
conditions:
- {when: "config_problems has even-etcd", effect: shows}
questions:
- ask: {en: "Does the `etcd` group list 2, 4 or 6 hosts?", zh: "`etcd` 组是否列了 2、4 或 6 台主机？"}
sources:
- https://github.com/etcd-io/website/blob/000225b3e8683521977fa47c880cffe3055a52ff/content/en/docs/v3.5/faq.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/inventory/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v1.2.1/pkg/cluster/install/tasks.go
examples:
  match:
  - "The number of etcd nodes must be odd to maintain quorum. The current count is 2."
  - "kk 报错说 etcd 数量是偶数"
