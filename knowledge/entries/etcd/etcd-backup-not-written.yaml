id: etcd-backup-not-written
kind: incident
stage: etcd
certainty: likely
title:
  en: "KubeKey's etcd backup script fails"
  zh: "KubeKey 的 etcd 备份脚本执行失败"
explanation:
  en: "Some KubeKey releases wrote a backup script that cannot work: it names several endpoints, assumes `/var/lib/etcd`, or calls `etcdctl backup`, which the v3 API does not have. A dated directory may still appear, without a `snapshot.db`."
  zh: "部分 KubeKey 版本生成的备份脚本无法工作：写了多个 endpoint、写死了 `/var/lib/etcd`，或调用了 v3 API 中不存在的 `etcdctl backup`。带日期的目录可能仍会生成，但里面没有 `snapshot.db`。"
steps:
- en: First make `etcd-backup.sh` safe on every etcd node. In KubeKey 3.0.0, 3.0.1 and most older releases, it can delete unrelated files when the disk is full.
  zh: 先在每个 etcd 节点上消除 `etcd-backup.sh` 的隐患。在 KubeKey 3.0.0、3.0.1 及多数更早版本中，磁盘写满时它可能误删无关文件。
  skip_when: kubekey >= 4
- en: In that script, leave only this node in `ENDPOINTS`, and set `ETCD_DATA_DIR` to the real data directory.
  zh: 在该脚本中，`ENDPOINTS` 只保留本节点，并把 `ETCD_DATA_DIR` 改为实际的数据目录。
  skip_when: kubekey >= 4
- en: If `backup` is an unknown command, remove that line and keep `snapshot save`.
  zh: 如果提示 `backup` 是未知命令，删除该行，保留 `snapshot save`。
  skip_when: kubekey >= 4
- en: Run a backup now, and see that it leaves a `snapshot.db`.
  zh: 立即执行一次备份，确认生成了 `snapshot.db`。
signatures:
- {text: "snapshot must be requested to one selected node", weight: 0.88}
- {text: "unknown command \"backup\" for \"etcdctl\"", weight: 0.85}
- {text: "backup-etcd.service: Failed with result", weight: 0.7}
cues:
- {words: "etcd + $backup + $fail|$empty|not work|不生效|没有生成 + !velero + !restore + !恢复", weight: 0.7}
conditions:
- {when: "kubekey >= 4.0", effect: lower}
phrasings:
  en:
  - "etcd backup script fails"
  - "backup-etcd.service failed"
  - "no snapshot.db in kube_etcd"
  - "etcd backups are empty"
  - "scheduled etcd backup does not work"
  - "etcd-backup.sh has the wrong endpoints"
  - "etcd backup broke with a custom dataDir"
  - "etcdctl backup is not supported"
  zh:
  - "etcd 备份脚本报错"
  - "backup-etcd.service 失败"
  - "kube_etcd 里没有 snapshot.db"
  - "etcd 备份是空的"
  - "etcd 定时备份不生效"
  - "etcd-backup.sh 的 endpoints 不对"
  - "改了 dataDir 后 etcd 备份失败"
  - "etcdctl 不支持 backup"
see_also: [howto-etcd-backup]
questions:
- ask: {en: "Does the newest backup directory lack a `snapshot.db`?", zh: "最新的备份目录里是否缺少 `snapshot.db`？"}
commands:
- run: sudo find /var/backups/kube_etcd -name snapshot.db -ls
  purpose: {en: List the snapshots, zh: 列出已有快照}
  where: etcd-node
  risk: read-only
  expect: {en: 'Good: a recent file that is not empty.', zh: 正常：有最近生成且非空的文件。}
- run: 'sudo sed -i.bak ''s#cd $BACKUP_DIR/../;#cd $BACKUP_DIR/../ \&\& #'' /usr/local/bin/kube-scripts/etcd-backup.sh'
  purpose: {en: Stop if the directory is missing, zh: 目录不存在时不再继续}
  where: etcd-node
  risk: changes
  step: 1
  skip_when: kubekey >= 4
- run: sudo systemctl start backup-etcd.service
  purpose: {en: Run a backup, zh: 执行一次备份}
  where: etcd-node
  risk: changes
  step: 4
sources:
- https://github.com/kubesphere/kubekey/issues/546
- https://github.com/kubesphere/kubekey/commit/2f86acf5b0df7d4bf67573721e293fb206c7dc00
- https://github.com/kubesphere/kubekey/pull/2038
- https://github.com/kubesphere/kubekey/pull/2777
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/templates/backup_script.go
examples:
  match:
  - "Error: snapshot must be requested to one selected node, not multiple [https://10.0.0.1:2379 https://10.0.0.2:2379]"
  - "kk 集群的 etcd 定时备份失败"
