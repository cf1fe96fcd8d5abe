id: etcd-slow-or-unstable
kind: incident
stage: etcd
certainty: likely
title:
  en: etcd is slow or keeps losing its leader
  zh: etcd 响应慢或频繁切换 leader
explanation:
  en: etcd must write each change to disk and exchange heartbeats in time. A slow or shared disk is the usual reason it cannot, followed by a starved CPU and network delay between members. The burst of writes during an install then makes requests fail at random.
  zh: etcd 必须及时把每次变更写入磁盘并交换心跳。做不到时最常见的原因是磁盘慢或被争用，其次是 CPU 不足和成员间网络延迟。安装时写入集中，请求就会随机失败。
steps:
- en: Put etcd's data on an SSD that other heavy writers do not share, and check CPU load and latency between members.
  zh: 把 etcd 数据放到不与其他高写入负载共用的 SSD 上，并检查 CPU 负载和成员间延迟。
  tried: ssd|nvme|固态
- en: If the hardware cannot change, raise `ETCD_HEARTBEAT_INTERVAL` and `ETCD_ELECTION_TIMEOUT` in `/etc/etcd.env` equally on all members, and restart one at a time.
  zh: 如果硬件无法更换，在所有成员的 `/etc/etcd.env` 中同等调大 `ETCD_HEARTBEAT_INTERVAL` 和 `ETCD_ELECTION_TIMEOUT`，并逐个重启。
- en: When etcd is steady, run the installer again. On KubeSphere 4.x, repeat the Helm or extension install.
  zh: etcd 稳定后重新运行安装器。KubeSphere 4.x 则重新执行 Helm 或扩展组件的安装。
signatures:
- {text: "etcdserver: leader changed", weight: 0.9}
- {text: "etcdserver: request timed out", weight: 0.85, unless: ["publish error", "failed to publish local member"]}
- {text: "etcdserver: no leader", weight: 0.65}
- {text: "etcdserver: too many requests", weight: 0.75}
- {text: "failed to send out heartbeat on time", weight: 0.8}
- {text: "slow fdatasync", weight: 0.75}
- {text: "apply request took too long", weight: 0.55}
- {text: "percentile fsync latency is <...> which exceeds the maximum allowed", weight: 0.92, needs: ["v4.0.2", "v4.0.3", "v4.0.4", "v4.0.5", "v4.0.6"], unless: ["v4.0.0", "kk 4.0.0", "kubekey 4.0.0", "v4.0.1", "kk 4.0.1", "kubekey 4.0.1"]}
- {text: "percentile fsync latency is <...> which exceeds the maximum allowed", weight: 0.65, unless: ["v4.0.0", "kk 4.0.0", "kubekey 4.0.0", "v4.0.1", "kk 4.0.1", "kubekey 4.0.1", "v4.0.2", "v4.0.3", "v4.0.4", "v4.0.5", "v4.0.6"]}
cues:
- {words: "etcd|etcdserver + leader|选主|选举 + $change|lost|lose|频繁|丢失", weight: 0.8}
- {words: "etcd + $slow|unstable|latency|不稳定|延迟", weight: 0.65}
phrasings:
  en:
  - "etcd leader changed"
  - "etcd requests time out during Upgrade CRDs"
  - "etcd keeps electing a new leader"
  - "some CRDs apply and others time out"
  - "etcd is slow on spinning disks"
  - "etcdserver request timed out at random installer tasks"
  - "the log is full of apply request took too long"
  - "slow fdatasync warnings on spinning disks"
  - "the 99th percentile fsync latency exceeds the maximum on a slow SATA disk"
  zh:
  - "etcd leader 频繁切换"
  - "安装时 etcd 请求超时"
  - "Upgrade CRDs 时部分成功部分超时"
  - "etcd 不稳定"
  - "机械硬盘上 etcd 很慢"
  - "安装时随机报 etcdserver request timed out"
  - "etcd 日志大量 took too long"
  - "机械硬盘上 etcd 心跳超时"
  - "etcd 老是切主"
conditions:
- {when: "etcd_ms >= 100", effect: raise}
- {when: "etcd_ms >= 500", effect: suggests}
causes: [apiserver-overloaded, installer-wait-hang, installer-task-failed, helm-wait-timeout, kubesphere-config-missing, service-ip-timeout, etcd-health-check-failed, controller-manager-down, apiserver-connection-refused, pod-crash-loop]
checks:
- {use: etcd-stability, proves: [elections, slow-disk]}
- {use: etcd-disk, proves: [very-slow], suggests: [slow]}
- {use: pressure, suggests: [disk]}
see_also: [howto-rerun-installer]
commands:
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: Run the installer again after the fix (KubeSphere 3.x), zh: 修复后重新运行安装器（KubeSphere 3.x）}
  where: control-plane
  risk: changes
  step: 3
  methods: [kubekey-3, kubectl]
  skip_when: kubesphere >= 4
sources:
- https://github.com/etcd-io/website/blob/main/content/en/docs/v3.5/faq.md
- https://github.com/etcd-io/website/blob/main/content/en/docs/v3.5/tuning.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/etcd/tasks/main.yaml
examples:
  match:
  - "Error from server: error when creating \"/kubesphere/kubesphere/ks-core/crds/iam.kubesphere.io_users.yaml\": etcdserver: request timed out"
  - etcd leader chnaged
