id: legacy-database-not-ready
kind: triage
stage: installer
certainty: likely
title:
  en: "The database of KubeSphere 2.x did not come up"
  zh: "KubeSphere 2.x 的数据库没有就绪"
explanation:
  en: "The App Store, alerting and DevOps of 2.x need a MySQL pod and the jobs that create its tables, and the installer waits only a few minutes for them. Maintainers mostly traced this to storage: the database's claim never binds. Bad DNS also keeps the jobs waiting."
  zh: "2.x 的应用商店、告警和 DevOps 都依赖一个 MySQL Pod 及其建表任务，安装器只会等待几分钟。维护者排查的结果大多是存储问题：数据库的存储卷声明一直没有绑定。DNS 异常也会让这些任务一直等待。"
steps:
- en: "Check the claims first, then the database pod's events. Fix the storage and run the installer again."
  zh: "先检查存储卷声明，再看数据库 Pod 的事件。修复存储后重新运行安装器。"
- en: "If MySQL is running but a table is missing, run openpitrix-db-init-job again."
  zh: "如果 MySQL 已在运行但缺少数据表，重新执行 openpitrix-db-init-job。"
signatures:
- {text: "FAILED - RETRYING: OpenPitrix | Waiting for openpitrix-db", weight: 0.65}
- {text: "FAILED - RETRYING: ks-alerting | Waiting for alerting-db", weight: 0.65}
- {text: "grep openpitrix-db-deployment", weight: 0.6, near: [attempts]}
- {text: "grep alerting-db-init", weight: 0.6, near: [attempts]}
- {text: "Error 1146: Table", weight: 0.6, needs: [openpitrix, "rpc error"], generic: true}
- {pod: openpitrix-db, weight: 0.5}
- {pod: alerting-db, weight: 0.45}
- {text: "Error 1054: Unknown column", weight: 0.6, needs: ["openpitrix", "rpc error"]}
- {text: "waiting for mysql", weight: 0.62, generic: true, not_near: ["do echo"]}
cues:
- {words: "openpitrix-db|alerting-db-init|db-ctrl-job|db-init-job|openpitrix-db-deployment + $stuck|$fail|$pending|waiting|retrying", weight: 0.68}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "the install keeps waiting for openpitrix-db"
  - "openpitrix-db-deployment never runs"
  - "Waiting for alerting-db-init runs out of retries"
  - "the db-ctrl jobs of openpitrix fail"
  - "2.0.2 stops at the OpenPitrix database"
  - "mysql in kubesphere-system stays in init"
  - "the app store says a table doesn't exist"
  - "db-init-job is stuck at Init:0/1"
  - "an init container keeps waiting for mysql"
  - "the 2.x App Store reports a missing table or column"
  zh:
  - "安装一直在等 openpitrix-db"
  - "openpitrix-db-deployment 起不来"
  - "Waiting for alerting-db-init 重试完就失败"
  - "openpitrix 的 db-ctrl-job 执行失败"
  - "2.0.2 卡在 OpenPitrix 数据库"
  - "kubesphere-system 里的 mysql 一直初始化"
  - "应用商店报数据表不存在"
  - "db-init-job 一直是 Init:0/1"
  - "init 容器一直在等 mysql"
  - "2.x 应用商店提示缺表或缺字段"
  - "2.1 完整安装卡在等待数据库"
  - "2.x 的 mysql 没起来，依赖它的组件都在 Init"
causes: [ks-apiserver-down, installer-task-failed]
see_also: [howto-storage]
checks:
- {use: claims}
questions:
- ask: {en: "What state is the database pod in?", zh: "数据库 Pod 处于什么状态？"}
  answers:
  - {en: "Pending", zh: "Pending", points_to: [pvc-pending], output: ["Pending"]}
  - {en: "ContainerCreating", zh: "ContainerCreating", points_to: [pod-stuck-creating], output: ["ContainerCreating"]}
  - {en: "It cannot pull its image", zh: "镜像拉取失败", points_to: [image-pull-failed], output: ["ImagePullBackOff", "ErrImagePull"]}
  - {en: "It crashes", zh: "反复崩溃", points_to: [volume-permission-denied, pod-crash-loop], output: ["CrashLoopBackOff"]}
  - {en: "It runs, but the jobs wait", zh: "已运行，但任务仍在等待", points_to: [cluster-dns-failure]}
commands:
- run: "kubectl get pvc -A; kubectl get pod -A | grep -E 'mysql|-db-'"
  purpose: {en: "See the claims and the database pods", zh: "查看存储卷声明和数据库 Pod"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: claims Bound, the database Running, its jobs Completed.", zh: "正常：声明为 Bound，数据库为 Running，任务为 Completed。"}
sources:
- https://github.com/kubesphere/kubesphere/issues/306
- https://github.com/kubesphere/kubesphere/issues/1249
- https://github.com/kubesphere/kubesphere/issues/767
- https://github.com/kubesphere/kubesphere/issues/588
- https://github.com/kubesphere/kubesphere/issues/1608
examples:
  match:
  - "FAILED - RETRYING: OpenPitrix | Waiting for openpitrix-db (2 retries left)."
  - "装 2.0.2 一直卡在等待 openpitrix-db"
