id: etcd-data-corrupt
kind: incident
stage: etcd
certainty: confirmed
title:
  en: etcd's data files are damaged
  zh: etcd 的数据文件已损坏
explanation:
  en: "etcd panics while it loads its database, snapshot or write-ahead log, typically after a power cut. The API server cannot run without it. KubeKey saves snapshots in `/var/backups/kube_etcd` by default, and KubeKey 4 in `/var/lib/etcd-backup`."
  zh: "etcd 在加载数据库、快照或预写日志时 panic，通常发生在断电之后。没有 etcd，API Server 就无法运行。KubeKey 默认把快照保存在 `/var/backups/kube_etcd`。KubeKey 4 则保存在 `/var/lib/etcd-backup`。"
steps:
- en: Stop the damaged member and copy its data aside, with the backups. If most members are healthy, then remove it from the cluster and add it again.
  zh: 停止损坏的成员，把它的数据和备份另存一份。如果多数成员健康，再把它从集群移除并重新加入。
- en: Otherwise restore the newest snapshot. Changes made after it are lost.
  zh: 否则用最新的快照恢复，快照之后的变更会丢失。
signatures:
- {text: "recovering backend from snapshot error", weight: 0.92}
- {text: "failed to recover v3 backend from snapshot", weight: 0.9}
- {text: "snap: snapshot file doesn't exist", weight: 0.9}
- {text: "walpb: crc mismatch", weight: 0.9}
- {text: "freepages: failed to get all reachable pages", weight: 0.8, needs: ["etcd"]}
- {text: "wal: file not found", weight: 0.8}
- {text: "invalid freelist page", weight: 0.8, needs: ["etcd"]}
- {text: "wal: max entry size limit exceeded", weight: 0.85}
- {text: "wal: crc mismatch", weight: 0.88}
- {text: "failed to find database snapshot file", weight: 0.88}
- {text: "found data inconsistency with peers", weight: 0.85}
- {text: "etcdserver: corrupt cluster", weight: 0.88}
- {text: "snap: crc mismatch", weight: 0.88}
- {text: "signal SIGBUS: bus error", weight: 0.6, near: ["go.etcd.io/bbolt"], needs: ["etcdmain", "etcdserver", "embed:", "etcd[<pid>]: fatal error"]}
cues:
- {words: "etcd + corrupt|damaged|损坏", weight: 0.75}
- {words: "etcd + power|断电|掉电|停电 + $crash|$fail", weight: 0.65}
phrasings:
  en:
  - "etcd will not start after a power cut"
  - "etcd panics recovering from snapshot"
  - "etcd database is corrupt"
  - "wal crc mismatch"
  - "cluster is dead after a hard shutdown"
  - "after a hard reset etcd cannot find the snapshot db"
  - "bbolt panics about a page or freelist"
  - "walpb crc mismatch at etcd start"
  zh:
  - "断电后 etcd 起不来"
  - "etcd 从快照恢复时 panic"
  - "etcd 数据损坏"
  - "wal 校验失败"
  - "强制关机后集群不可用"
  - "机房停电后 etcd 启动就 panic"
  - "强制关机后提示 snap.db 找不到"
  - "etcd 的 wal 文件校验失败"
  - "虚拟机异常掉电，etcd 数据读不出来"
causes: [etcd-health-check-failed, apiserver-connection-refused]
checks:
- {use: etcd-log}
see_also: [howto-etcd-backup]
commands:
- run: sudo ls -lt /var/backups/kube_etcd /var/lib/etcd-backup 2>/dev/null
  purpose: {en: List KubeKey's snapshots, zh: 列出 KubeKey 的快照}
  where: etcd-node
  risk: read-only
  expect: {en: 'Good: a directory from before the failure.', zh: 正常：有故障发生之前的目录。}
  step: 2
- run: sudo systemctl stop etcd; sudo cp -a /var/lib/etcd /var/lib/etcd.damaged
  purpose: {en: Keep a copy of the data, zh: 保留一份数据副本}
  where: etcd-node
  risk: changes
  step: 1
sources:
- https://github.com/etcd-io/etcd/issues/12492
- https://github.com/etcd-io/etcd/issues/11949
- https://github.com/etcd-io/website/blob/000225b3e8683521977fa47c880cffe3055a52ff/content/en/docs/v3.5/faq.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/default.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/04-etcd.yaml
examples:
  match:
  - "etcd[1201]: panic: recovering backend from snapshot error: database snapshot file path error: snap: snapshot file doesn't exist"
  - "机房断电之后 etcd 数据损坏，集群起不来"
  - "etcd[611]: fatal error: fault\n[signal SIGBUS: bus error code=0x2 addr=0x7f0000001000 pc=0x8f0000]\ngo.etcd.io/bbolt.(*Tx).forEachPage(0xc000010000)"
