id: etcd-data-folder-unusable
kind: incident
stage: etcd
certainty: confirmed
title:
  en: "etcd cannot use its data folder"
  zh: "etcd 无法使用数据目录"
explanation:
  en: "etcd makes its data folder and tries a write there when it starts. The folder belongs to another user, or its filesystem is read-only."
  zh: "etcd 启动时会创建数据目录并尝试写入。该目录属于其他用户，或所在文件系统是只读的。"
steps:
- en: "Let the user that runs etcd write to `ETCD_DATA_DIR` in `/etc/etcd.env`, and restart etcd. Keep the files in it."
  zh: "让运行 etcd 的用户可以写入 `/etc/etcd.env` 中的 `ETCD_DATA_DIR`，然后重启 etcd。不要删除其中的文件。"
signatures:
- {text: "cannot access data directory", weight: 0.85, needs: ["etcd"], not_near: ["no space left"]}
phrasings:
  en:
  - "etcd cannot access its data directory"
  - "permission denied on /var/lib/etcd"
  - "etcd fails since I moved its folder"
  zh:
  - "etcd 无法访问数据目录"
  - "/var/lib/etcd 没有权限"
  - "迁移目录后 etcd 起不来"
causes: [etcd-health-check-failed, apiserver-connection-refused]
checks:
- {use: etcd-log}
commands:
- run: "sudo systemctl restart etcd"
  purpose: {en: "Restart etcd", zh: "重启 etcd"}
  where: etcd-node
  risk: changes
  step: 1
sources:
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/server/etcdserver/bootstrap.go
examples:
  match:
  - "etcd[1410]: {\"level\":\"fatal\",\"msg\":\"discovery failed\",\"error\":\"cannot access data directory: open /var/lib/etcd/.touch: permission denied\"}"
