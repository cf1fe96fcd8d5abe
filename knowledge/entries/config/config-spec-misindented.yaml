id: config-spec-misindented
kind: incident
stage: config
certainty: confirmed
title:
  en: KubeKey finds no control-plane or etcd hosts in the file
  zh: KubeKey 在配置里找不到控制平面或 etcd 节点
explanation:
  en: KubeKey ignores keys in the wrong place. If `spec` is indented under `metadata`, or a role group is empty or misspelt, it sees no hosts, and then stops or panics.
  zh: KubeKey 会忽略位置不对的字段。如果 `spec` 被缩进到 `metadata` 下面，或角色组为空、拼写有误，它就读不到主机，随后报错或 panic。
steps:
- en: Move `spec:` to the left margin, with `hosts` and `roleGroups` two spaces in.
  zh: 让 `spec:` 顶格，`hosts` 和 `roleGroups` 缩进两个空格。
- en: List a host under `etcd` and under `control-plane` (`master` in KubeKey 1).
  zh: 在 `etcd` 和 `control-plane`（KubeKey 1 为 `master`）下各写至少一台主机。
- en: "Pass the file that has `kind: Cluster`, not a manifest or KubeSphere's cluster-configuration.yaml."
  zh: "传入的应是含 `kind: Cluster` 的文件，而不是 manifest 或 KubeSphere 的 cluster-configuration.yaml。"
signatures:
- {text: "The number of master cannot be 0", weight: 0.9}
- {text: "The number of master/control-plane cannot be 0", weight: 0.9}
- {text: "The number of etcd cannot be 0", weight: 0.88}
- {text: "index out of range [0] with length 0", weight: 0.8, near: ["SetDefaultLBCfg", "SetDefaultClusterSpec", "GroupHosts"]}
cues:
- {words: "master|etcd + cannot be 0|不能为 0|不能为0", weight: 0.7}
- {words: "$config + indent|indentation|缩进 + $fail", weight: 0.55}
phrasings:
  en:
  - "number of master cannot be 0"
  - "I listed a master but kk sees none"
  - "kk panics with index out of range"
  - "copied the config from the docs and it fails"
  - "spec indentation"
  - "kk crashes with a Go stack trace right after reading my file"
  - "it says the number of control-plane cannot be 0 though I filled it in"
  - "the hosts in my file are ignored"
  zh:
  - "提示 master 数量不能为 0"
  - "明明写了 master 却读不到"
  - "kk 直接 panic 数组越界"
  - "照文档复制的配置报错"
  - "spec 缩进不对"
  - "明明写了 master 却提示数量不能为 0"
  - "kk 一执行就 panic 数组越界"
  - "配置里的 hosts 好像没被读到"
  - "roleGroups 填了还是说没有 etcd"
conditions:
- {when: "config_problems has spec-misindented", effect: shows}
- {when: "kubekey >= 4.0", effect: rule-out}
causes: [kk-panicked]
questions:
- ask: {en: "In your file, is `spec:` indented, or is the `etcd` or `control-plane` group missing?", zh: "你的文件中，`spec:` 是否有缩进，或者缺少 `etcd` 或 `control-plane` 组？"}
commands:
- run: grep -nE '^ *(kind|spec|hosts|roleGroups|etcd|master|control-plane):' ${CONFIG}
  purpose: {en: "Show the file's outline", zh: "查看文件结构"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: spec has no leading spaces.", zh: "正常：spec 前面没有空格。"}
sources:
- https://github.com/kubesphere/kubekey/issues/384
- https://github.com/kubesphere/kubesphere/issues/4732
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/cluster_types.go
examples:
  match:
  - "./kk create cluster -f cluster.yaml\nFATA[09:00:01 UTC] The number of master/control-plane cannot be 0"
  - "kk says the number of master cannot be 0 though I listed one"
