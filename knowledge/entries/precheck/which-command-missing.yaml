id: which-command-missing
kind: incident
stage: precheck
certainty: confirmed
title:
  en: "The node has no `which`, so KubeKey finds no tools at all"
  zh: "节点没有 `which`，KubeKey 因此找不到任何工具"
explanation:
  en: "KubeKey 2.0.0 to 3.1.10 look for each tool with `which`. On a minimal system without it, those columns of the precheck table are all empty, and even sudo is reported as required although it is installed."
  zh: "KubeKey 2.0.0 至 3.1.10 用 `which` 查找各个工具。精简系统没有该命令时，预检表格中这些列全部为空，连已安装的 sudo 也会被提示缺失。"
steps:
- en: "Install the `which` package on every node, or use KubeKey 3.1.11 or later, which does not need it."
  zh: "在每个节点安装 `which` 软件包，或改用不依赖它的 KubeKey 3.1.11 及以上版本。"
signatures:
- {text: "which: command not found", weight: 0.68, generic: true}
- {text: "which: 未找到命令", weight: 0.68, generic: true}
- {text: "sudo is required <name> conntrack is required", weight: 0.58}
cues:
- {words: "sudo is required + installed|已安装|装了|装过", weight: 0.72}
- {words: "precheck|预检 + table|表格 + all empty|every column|全空|全是空|全部为空", weight: 0.72}
conditions:
- {when: "kubekey >= 3.1.11", effect: rule-out}
- {when: "kubekey < 2.0", effect: rule-out}
phrasings:
  en:
  - "every column of the precheck table is empty"
  - "kk says sudo is required although sudo is installed"
  - "sudo, curl and openssl all show blank in the precheck"
  - "the minimal image has no which command"
  - "kk detects none of the installed tools, not even sudo"
  - "which is not installed on the node"
  - "the precheck table has no y at all"
  - "the precheck depends on the which command"
  zh:
  - "预检表格每一列都是空的"
  - "sudo 已安装，kk 却说 sudo is required"
  - "预检里 sudo、curl、openssl 全是空白"
  - "精简镜像没有 which 命令"
  - "装好的工具 kk 一个都没检测到，连 sudo 也是"
  - "节点上没装 which"
  - "预检表格里一个 y 都没有"
  - "预检依赖 which 命令"
causes: [required-tools-missing, tool-not-in-path, sudo-unavailable]
questions:
- ask: {en: 'Does the precheck table show nearly every tool as missing, even sudo?', zh: 预检表格是否显示几乎所有工具都缺失，连 sudo 也是？}
commands:
- run: command -v sudo; command -v which
  purpose: {en: Look for sudo and which, zh: 查找 sudo 和 which}
  where: failing-node
  risk: read-only
  expect: {en: 'Good: two lines. Bad: only sudo''s.', zh: 正常：两行。异常：只有 sudo 一行。}
- run: sudo yum install -y which
  purpose: {en: Install which, zh: 安装 which}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/commit/f56a0002a12ab0579f9a963e7ac3399e30dd692a
- https://github.com/kubesphere/kubekey/blob/v3.1.10/cmd/kk/pkg/bootstrap/confirm/tasks.go
examples:
  match:
  - "kk says sudo is required, but sudo is installed and every column of the precheck table is empty"
  - "kk 预检表格全是空的，连 sudo 都没检测到"
