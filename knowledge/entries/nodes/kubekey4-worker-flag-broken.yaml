id: kubekey4-worker-flag-broken
kind: incident
stage: nodes
certainty: confirmed
title:
  en: "`kk add nodes --worker` is broken before KubeKey 4.0.4"
  zh: "KubeKey 4.0.4 之前的 `kk add nodes --worker` 有缺陷"
explanation:
  en: "KubeKey 4.0.0 to 4.0.3 read the names for `--worker` from `--control-plane` instead. Used alone, the flag fails with an empty name that is \"not defined in inventory\". Used together, the two flags can overwrite the control-plane group."
  zh: "KubeKey 4.0.0 至 4.0.3 错误地从 `--control-plane` 读取 `--worker` 的节点名。单独使用时，会报一个空名称“not defined in inventory”；两个参数同时使用则可能覆盖控制平面分组。"
steps:
- en: "Use KubeKey 4.0.4 or later."
  zh: "改用 KubeKey 4.0.4 及以上版本。"
- en: "Or list the node under `kube_worker` in the inventory, and run `kk add nodes` without that flag."
  zh: "或把节点写入 inventory 的 `kube_worker` 分组，再不带该参数执行 `kk add nodes`。"
signatures:
- {text: "Error: \"\" is not defined in inventory", weight: 0.93}
cues:
- {words: "add nodes + worker + inventory + empty name|empty string|空名称|空字符串", weight: 0.8}
conditions:
- {when: "kubekey < 4.0", effect: rule-out}
- {when: "kubekey >= 4.0.4", effect: rule-out}
phrasings:
  en:
  - "the worker flag of add nodes reports an empty name"
  - "an empty string is not defined in inventory"
  - "kk 4.0.3 ignores the value of the worker flag"
  - "the worker flag reads the control-plane flag"
  - "add nodes with the worker flag overwrote kube_control_plane"
  - "two empty quotes are said to be missing from the inventory"
  - "the worker flag put the node in the wrong inventory group"
  - "the host is in inventory.yaml but the worker flag rejects it"
  zh:
  - "add nodes 的 worker 参数报空名称"
  - "提示空字符串没有在 inventory 中定义"
  - "kk 4.0.3 忽略了 worker 参数的值"
  - "worker 参数读成了 control-plane 参数"
  - "带 worker 参数执行后 kube_control_plane 被覆盖"
  - "报错里的节点名是一对空引号"
  - "worker 参数把节点写进了错误的 inventory 分组"
  - "inventory.yaml 里有这台主机，worker 参数却不认"
causes: [add-nodes-failed, role-group-unknown-host]
see_also: [howto-add-node]
questions:
- ask: {en: "Did you pass `--worker` to KubeKey 4.0.0 to 4.0.3?", zh: "是否在 KubeKey 4.0.0 至 4.0.3 上使用了 `--worker`？"}
commands:
- run: ./kk version
  purpose: {en: Show KubeKey's version, zh: 查看 KubeKey 版本}
  where: kk-host
  risk: read-only
  expect: {en: 'Affected: v4.0.0 to v4.0.3.', zh: 受影响：v4.0.0 至 v4.0.3。}
- run: ./kk add nodes -i inventory.yaml -c config.yaml
  purpose: {en: Add the node without the flag, zh: 不带该参数添加节点}
  where: kk-host
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/commit/fd4d005cb077656e59450dd1b44bcb1563ec027e
- https://github.com/kubesphere/kubekey/blob/v4.0.3/builtin/core/playbooks/add_nodes.yaml
examples:
  match:
  - "./kk add nodes --worker node4 -i inventory.yaml\nError: \"\" is not defined in inventory."
  - "kk add nodes 加 worker 参数，提示空字符串不在 inventory 里"
  no_match:
  - "./kk add nodes --worker node4\nError: \"node4\" is not defined in inventory."
  - "Error: \"n4\" is not defined in inventory."
