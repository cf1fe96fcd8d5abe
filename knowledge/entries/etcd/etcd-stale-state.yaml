id: etcd-stale-state
kind: incident
stage: etcd
certainty: likely
title:
  en: etcd state from an earlier attempt is in the way
  zh: 上一次安装留下的 etcd 状态造成冲突
explanation:
  en: If `/etc/etcd.env` exists, KubeKey assumes a working etcd and only checks its health, so a half-finished attempt fails the same way each time. Old data in `/var/lib/etcd` likewise keeps a member in its old cluster.
  zh: 只要存在 `/etc/etcd.env`，KubeKey 就认为 etcd 已经装好，只做健康检查，所以装到一半的环境每次都会同样失败。`/var/lib/etcd` 里的旧数据也会让成员停留在原来的集群。
steps:
- en: If the cluster holds nothing you need, uninstall it with a configuration that lists every old etcd node, then install again.
  zh: 如果集群里没有需要保留的数据，请用包含所有旧 etcd 节点的配置卸载，再重新安装。
  skip_when: kubekey >= 4
- en: If the cluster holds nothing you need, uninstall it with every old etcd node in the inventory. KubeKey 4 keeps `/var/lib/etcd` without `--with-data`, even with `--all`.
  zh: 如果集群里没有需要保留的数据，请用包含所有旧 etcd 节点的 inventory 卸载。不加 `--with-data` 时，即使有 `--all`，KubeKey 4 也会保留 `/var/lib/etcd`。
  skip_when: kubekey < 4
- en: If it is in use, remove only the bad member from etcd and add it back.
  zh: 如果集群正在使用，只需把异常的成员从 etcd 中移除再重新加入。
- en: If a clean install fails again, etcd's log says what stopped it the first time.
  zh: 如果全新安装再次失败，etcd 的日志会说明第一次失败的原因。
signatures:
- {text: "cluster ID mismatch", weight: 0.9, needs: ["etcd", "rafthttp"]}
- {text: "has already been bootstrapped", weight: 0.9, near: ["member"]}
- {text: "member count is unequal", weight: 0.85}
- {text: "the member has been permanently removed from the cluster", weight: 0.85}
- {text: "[ExistETCDHealthCheck] exec failed", weight: 0.5}
- {text: "failed to find certificate files", weight: 0.85, near: ["/etc/ssl/etcd"]}
- {text: "Was the raft log corrupted, truncated, or lost", weight: 0.72}
- {text: "etcdserver: Peer URLs already exists", weight: 0.8}
- {text: "unmatched member while checking PeerURLs", weight: 0.7}
- {text: "the data-dir used by this member must be removed", weight: 0.85}
cues:
- {words: "etcd + cluster id + $mismatch", weight: 0.78}
- {words: "etcd + $again + $fail|$crash", weight: 0.5}
phrasings:
  en:
  - "etcd cluster ID mismatch"
  - "member has already been bootstrapped"
  - "health check on exist etcd fails"
  - "second install attempt fails at etcd"
  - "old etcd data on the node"
  - "the first attempt was interrupted and now every run stops at the existing etcd check"
  - "etcd still dials peers from my previous layout"
  - "kk skips installing etcd and then cannot reach it"
  - "kk says etcd already exists and skips it"
  zh:
  - "etcd 的 cluster ID 不匹配"
  - "提示成员已经初始化过"
  - "已有 etcd 的健康检查失败"
  - "重装时卡在 etcd"
  - "节点上有旧的 etcd 数据"
  - "第一次中断后每次都卡在 exist etcd 检查"
  - "etcd 还在连上次配置里的节点"
  - "重装时 etcd 报集群 ID 不一致"
  - "kk 跳过了 etcd 安装然后检查失败"
  - "重新部署后 etcd 还在找原来集群的成员"
causes: [etcd-health-check-failed]
checks:
- {use: etcd-log}
- {use: leftovers, suggests: [etcd]}
see_also: [howto-uninstall]
commands:
- run: ./kk delete cluster -f ${CONFIG}
  purpose: {en: 'Remove the cluster, its etcd data and its local volumes (KubeKey 1 to 3)', zh: 删除集群及其 etcd 数据和本地存储卷（KubeKey 1 至 3）}
  where: kk-host
  risk: destructive
  skip_when: kubekey >= 4
  step: 1
  loses: {en: 'the cluster, its etcd data and its local volumes', zh: 集群及其 etcd 数据和本地存储卷}
- run: ./kk delete cluster -i inventory.yaml -c config.yaml --set delete.etcd=true --with-data
  purpose: {en: Remove the cluster with its etcd (KubeKey 4), zh: 连同 etcd 删除集群（KubeKey 4）}
  where: kk-host
  risk: destructive
  step: 2
  skip_when: kubekey < 4
  loses: {en: "the cluster, all its etcd data, and the data on any disks that kk set up for it", zh: 集群、其全部 etcd 数据，以及 kk 为它配置的磁盘上的数据}
sources:
- https://github.com/etcd-io/website/blob/000225b3e8683521977fa47c880cffe3055a52ff/content/en/docs/v3.5/faq.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/tasks.go
- https://github.com/kubesphere/kubekey/issues/1214
- https://github.com/kubesphere/kubekey/issues/2241
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/playbooks/delete_cluster.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/etcd/scaling_down/tasks/main.yaml
examples:
  match:
  - "etcd[1822]: request cluster ID mismatch (got 1a2b3c4d5e6f7a8b want 8b7a6f5e4d3c2b1a)"
  - "重装后 etcd 提示 cluster id 不匹配"
