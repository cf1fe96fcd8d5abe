id: howto-upgrade-to-4
kind: howto
stage: upgrade
certainty: confirmed
title:
  en: Move from KubeSphere 3.x to 4.x
  zh: 从 KubeSphere 3.x 升级到 4.x
explanation:
  en: The documented path is 3.4.x to 4.1.3, with scripts that upgrade the host cluster, then members, then gateways. Do not just install the 4.x chart over 3.x. Users have reported the script download missing since July 2025, so get the scripts and images before you change anything.
  zh: 文档给出的路径是 3.4.x 到 4.1.3，用脚本依次升级主集群、成员集群和网关。不要直接在 3.x 上安装 4.x 的 chart。2025 年 7 月起有用户反馈脚本已无法下载，请先拿到脚本和镜像再动手。
steps:
- en: Reach 3.4.x, back up, and run the guide's `pre-check.sh` before `upgrade.sh`.
  zh: 先升级到 3.4.x 并备份，再按文档先后执行 `pre-check.sh` 和 `upgrade.sh`。
- en: "Within 4.1.x, export your Helm values and upgrade the ks-core release with them. For 4.1.3, rename the value `role` to `multicluster.role`."
  zh: "4.1.x 之间升级时，导出 Helm values，再用它升级 ks-core。升级到 4.1.3 时，要把参数 `role` 改为 `multicluster.role`。"
- en: "For the commands in order, tell me or `ksdiag plan` which release you run."
  zh: "如需按顺序列出的命令，请告诉我或 `ksdiag plan` 你当前的版本。"
cues:
- {words: "$upgrade|migrate|迁移 + 4.x|v4|4.0|4.1|4.2|4.1.1|4.1.2|4.1.3|v4.1.1|v4.1.2|v4.1.3|luban + !config-sample + !$went-wrong + !$kubernetes + !$kubekey", weight: 0.85}
- {words: "$upgrade|migrate|迁移 + 4.x|v4|4.1|4.1.3|v4.1.3 + !config-sample", weight: 0.6}
- {words: "$upgrade|migrate|迁移 + 3.3|3.4|3.4.0|3.4.1|v3.4.1|3.x + 4.x|v4|4.1|4.1.1|4.1.2|4.1.3|v4.1.2|v4.1.3 + !$went-wrong + !$kubernetes + !$kubekey", weight: 0.9}
- {words: "$upgrade|migrate|迁移 + $kubesphere + 4.x|v4|4.1|4.1.2|4.1.3|v4.1.3 + 3.3|3.4|3.4.1|v3.4.1|3.x + !$went-wrong + !$kubernetes", weight: 0.9}
- {words: "move|go|get|switch + to 4.1|to 4.1.3|to 4.2|to 4.x|to v4 + 3.4|3.4.0|3.4.1|3.x|3.3 + !$went-wrong + !$kubekey", weight: 0.95}
not_about: "$other-software"
phrasings:
  en:
  - "upgrade 3.4 to 4.1"
  - "migrate from v3 to v4"
  - "is there an upgrade path to 4.x"
  - "upgrade 4.1.2 to 4.1.3"
  - "keep my data when moving to 4"
  - "can 3.x be moved to LuBan in place"
  - "where is the ks-upgrade script"
  - "do I have to reinstall for v4"
  - "what happens to DevOps data in the new architecture"
  - "order for host and members going to 4"
  - "is a smooth major upgrade possible"
  - "turn components into extensions"
  - "can I helm install ks-core over 3.4"
  - "a migration path from 3.x to KubeSphere 4 that keeps users and projects"
  - "install ks-core on top of a 3.x cluster"
  - "can I move from 3.4.1 to 4.1"
  zh:
  - "3.4.1 怎样升到 4.1.3"
  - "3.4 怎么升级到 4.1"
  - "v3 迁移到 v4"
  - "能平滑升级到 4.x 吗"
  - "4.1.2 升 4.1.3"
  - "升级到 4 数据会丢吗"
  - "3.x 能平滑升到 v4 吗"
  - "ks-upgrade 脚本在哪"
  - "上 4.x 必须重装吗"
  - "升到新架构流水线数据还在吗"
  - "多集群升 v4 的顺序"
  - "大版本升级有文档吗"
  - "原来的组件怎么迁成扩展"
  - "能直接在 3.4 上装 ks-core 吗"
  - "KubeSphere 升到 4 的大版本方案"
  - "3.3 可以直接升级到 4.1 吗"
  - "3.4.1 直接升级到 4.x"
  - "3.3.2 升级到 4.1 的路径"
see_also: [howto-etcd-backup]
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v4.1/03-installation-and-upgrade/03-upgrade-kubesphere/03-upgrade-kubesphere-from-v3.4.x.adoc
- https://github.com/kubesphere/website/blob/master/content/en/docs/v4.1/03-installation-and-upgrade/03-upgrade-kubesphere/02-upgrade-kubesphere-from-v4.1.x.adoc
- https://github.com/kubesphere/kubesphere/issues/6544
- https://github.com/kubesphere/website/blob/f006a125cfbe509660b111f33e7e802a33dbfd65/content/en/docs/v4.1/03-installation-and-upgrade/03-upgrade-kubesphere/02-upgrade-kubesphere-from-v4.1.x.adoc
examples:
  match:
  - "We run KubeSphere 3.4.1 and it works. How do we get to 4.1?"
  - "Our KubeSphere 3.4.0 is fine. How can we get to 4.x?"
  - "How can I migrate KubeSphere from 3.4 to 4.x?"
  - "KubeSphere 3.4.1 如何升级到 4.1.3？"
