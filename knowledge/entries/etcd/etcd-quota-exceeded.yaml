id: etcd-quota-exceeded
kind: incident
stage: etcd
certainty: confirmed
title:
  en: etcd's database has reached its size limit
  zh: etcd 数据库达到了容量上限
explanation:
  en: At its quota, 2 GB by default, etcd raises an alarm and refuses writes, even if the disk has room. The alarm stays until you clear it.
  zh: 达到配额（默认 2 GB）后，etcd 会触发告警并拒绝写入，即使磁盘还有空间。告警需要手动解除。
steps:
- en: On one member, take a snapshot and compact the history. Two more steps must follow.
  zh: 在一个成员上做快照并压缩历史。完成后面两步之前，写入仍会被拒绝。
- en: Defragment each member in turn.
  zh: 逐个成员整理碎片。
- en: Disarm the alarm.
  zh: 解除告警。
- en: If it fills again, raise `ETCD_QUOTA_BACKEND_BYTES` in `/etc/etcd.env`, to at most 8 GB, and restart one member at a time.
  zh: 如果很快又满了，调大 `/etc/etcd.env` 中的 `ETCD_QUOTA_BACKEND_BYTES`（不超过 8 GB），并逐个重启成员。
signatures:
- {text: "mvcc: database space exceeded", weight: 0.95}
- {text: "alarm:NOSPACE", weight: 0.9}
- {text: "Error: etcdserver: mvcc: database space exceeded", weight: 0.95}
cues:
- {words: "etcd + quota|space exceeded|nospace|配额", weight: 0.75}
- {words: "etcd + database|db|数据库 + $full", weight: 0.55}
phrasings:
  en:
  - "database space exceeded"
  - "etcd NOSPACE alarm"
  - "cannot create anything as etcd is full"
  - "etcd db hit 2GB"
  - "cluster became read-only"
  - "every kubectl apply returns an mvcc error"
  - "reads work but writes are refused and the db file is 2 GB"
  - "etcd raised an alarm though the disk has room"
  zh:
  - "提示 database space exceeded"
  - "etcd 有 NOSPACE 告警"
  - "etcd 满了什么都建不了"
  - "etcd 数据库到 2G 了"
  - "集群变成只读"
  - "创建任何资源都报 mvcc 空间超限"
  - "etcd 的 db 涨到 2G 后只能读不能写"
  - "磁盘还有空间，etcd 却告警 NOSPACE"
  - "etcd 写满了要压缩"
causes: [etcd-health-check-failed, apiserver-connection-refused]
checks:
- {use: etcd-health, proves: [no-space], refutes: [healthy]}
see_also: [howto-etcd-backup]
commands:
- run: sudo bash -c 'set -a; . /etc/etcd.env; ETCDCTL_API=3 ETCDCTL_CACERT=$ETCD_TRUSTED_CA_FILE ETCDCTL_CERT=$ETCD_CERT_FILE ETCDCTL_KEY=$ETCD_KEY_FILE; PATH=$PATH:/usr/local/bin; etcdctl snapshot save /root/etcd-before-compact.db && etcdctl compact $(etcdctl endpoint status -w json | grep -oP "\"revision\":\K\d+" | head -n 1)'
  purpose: {en: 'On one member, save a snapshot and drop old revisions', zh: 在一个成员上保存快照并压缩历史版本}
  where: etcd-node
  risk: changes
  step: 1
- run: sudo bash -c 'set -a; . /etc/etcd.env; ETCDCTL_API=3 ETCDCTL_CACERT=$ETCD_TRUSTED_CA_FILE ETCDCTL_CERT=$ETCD_CERT_FILE ETCDCTL_KEY=$ETCD_KEY_FILE; PATH=$PATH:/usr/local/bin; etcdctl defrag --command-timeout=5m'
  purpose: {en: 'Free the space, one member at a time; it serves nothing meanwhile', zh: 逐个成员释放空间，期间该成员无法读写}
  where: etcd-node
  risk: changes
  step: 2
- run: sudo bash -c 'set -a; . /etc/etcd.env; ETCDCTL_API=3 ETCDCTL_CACERT=$ETCD_TRUSTED_CA_FILE ETCDCTL_CERT=$ETCD_CERT_FILE ETCDCTL_KEY=$ETCD_KEY_FILE; PATH=$PATH:/usr/local/bin; etcdctl alarm disarm'
  purpose: {en: 'When every member is done, clear the alarm', zh: 所有成员完成后解除告警}
  where: etcd-node
  risk: changes
  step: 3
fix_tried_on: Kubernetes 1.33, Helm 3.19, etcd 3.5
sources:
- https://github.com/etcd-io/website/blob/000225b3e8683521977fa47c880cffe3055a52ff/content/en/docs/v3.5/faq.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/templates/etcd_env.go
- https://github.com/etcd-io/website/blob/15c2056b1e0c1feaf08ec271d2aa81b9145483f5/content/en/docs/v3.5/op-guide/maintenance.md
examples:
  match:
  - "Error from server: etcdserver: mvcc: database space exceeded"
  - "etcd hit its quota and refuses writes"
  - "{\"level\":\"warn\",\"msg\":\"retrying of unary invoker failed\",\"error\":\"rpc error: code = ResourceExhausted desc = etcdserver: mvcc: database space exceeded\"}\nError: etcdserver: mvcc: database space exceeded"
