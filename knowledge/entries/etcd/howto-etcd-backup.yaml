id: howto-etcd-backup
kind: howto
stage: etcd
certainty: confirmed
title:
  en: Back up etcd
  zh: 备份 etcd
explanation:
  en: KubeKey installs a backup timer on its own etcd nodes. By default KubeKey 4 writes to /var/lib/etcd-backup, and KubeKey 3 to /var/backups/kube_etcd. Copy those off the node. Snapshots hold cluster objects, not volume data, and restoring is done with etcd's own tools.
  zh: KubeKey 会在它安装的 etcd 节点上配置定时备份。KubeKey 4 默认写到 /var/lib/etcd-backup，KubeKey 3 写到 /var/backups/kube_etcd。请把备份复制到节点之外。快照只包含集群对象，不含存储卷数据，恢复需使用 etcd 自带的工具。
steps:
- en: KubeKey 4 writes under /var/lib/etcd-backup. Its settings are `backup_dir`, `keep_backup_number` and `on_calendar`, under `etcd.backup`.
  zh: KubeKey 4 的备份写在 /var/lib/etcd-backup 下，对应配置是 `etcd.backup` 下的 `backup_dir`、`keep_backup_number` 和 `on_calendar`。
  skip_when: kubekey < 4
- en: '`etcd.backupDir`, `backupPeriod` (minutes, 1440 by default) and `keepBackupNumber` (5) in KubeKey 3.1''s configuration set the schedule.'
  zh: KubeKey 3.1 配置中的 `etcd.backupDir`、`backupPeriod`（分钟，默认 1440）和 `keepBackupNumber`（默认 5）决定备份计划。
  skip_when: kubekey >= 4
- en: 'Keep nothing else in the backup directory: each run deletes all but its newest few entries.'
  zh: 备份目录里不要放其他文件：脚本每次运行只保留其中最新的几项，其余都会删除。
- en: The script from KubeKey 3.0.0, 3.0.1 and most 1.x and 2.x releases can delete unrelated files when the disk is full. If `/usr/local/bin/kube-scripts/etcd-backup.sh` has `cd $BACKUP_DIR/../;`, change that `;` to `&&` on every etcd node before it runs again.
  zh: KubeKey 3.0.0、3.0.1 以及多数 1.x、2.x 版本生成的脚本，在磁盘写满时可能误删无关文件。如果 `/usr/local/bin/kube-scripts/etcd-backup.sh` 中有 `cd $BACKUP_DIR/../;`，请在它再次运行之前，在每个 etcd 节点上把这个 `;` 改成 `&&`。
  skip_when: kubekey >= 4
cues:
- {words: "etcd + $backup + !$went-wrong", weight: 0.8}
- {words: "backup|back up|备份 + cluster|集群|$kubesphere + !mysql|数据库|database + !$went-wrong", weight: 0.68}
- {words: "etcd|etcdctl + 快照 + !$went-wrong + !$crash", weight: 0.78}
- {words: "灾备|容灾|灾难恢复|disaster recovery + cluster|集群|$kubesphere + !$went-wrong + !$multicluster", weight: 0.8}
not_about: "$other-software"
phrasings:
  en:
  - "back up etcd"
  - "where are the etcd snapshots"
  - "restore the cluster from a backup"
  - "does kk back up automatically"
  - "backup before upgrading"
  - "does kk take automatic snapshots"
  - "change the backup interval and retention"
  - "what is backup-etcd.timer"
  - "disaster recovery for the control plane"
  - "save cluster state before an upgrade"
  - "etcdctl snapshot save with KubeKey's certs"
  - "what is in /var/backups/kube_etcd"
  - "how to protect KubeSphere's data"
  zh:
  - "怎么备份 etcd"
  - "etcd 快照在哪"
  - "如何从备份恢复集群"
  - "kk 会自动备份吗"
  - "升级前怎么备份"
  - "备份周期和保留份数怎么改"
  - "快照文件存在哪个目录"
  - "升级前怎么做备份"
  - "集群容灾怎么做"
  - "用快照怎么还原"
  - "etcdctl 备份命令怎么写"
  - "KubeSphere 的数据如何备份"
  - "用 etcdctl 手动做快照"
  - "etcd 默认多久备份一次"
  - "能不能修改 etcd 备份目录和保留份数"
  - "整个集群的灾备和灾难恢复"
  - "etcd 定时备份"
commands:
- run: sudo ls -lt /var/backups/kube_etcd
  purpose: {en: "List the backups", zh: "列出备份"}
  where: etcd-node
  risk: read-only
  skip_when: kubekey >= 4
- run: sudo systemctl start backup-etcd.service
  purpose: {en: "Take one now, after checking the script and the free space", zh: "确认脚本和剩余空间后，立即备份一次"}
  where: etcd-node
  risk: changes
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/templates/backup_service.go
- https://github.com/kubesphere/kubekey/commit/2f86acf5b0df7d4bf67573721e293fb206c7dc00
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/default.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/templates/backup_script.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/etcd_types.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/04-etcd.yaml
examples:
  match:
  - "How do I back up etcd on a KubeKey cluster?"
  - "kk 集群的 etcd 怎么备份？"
