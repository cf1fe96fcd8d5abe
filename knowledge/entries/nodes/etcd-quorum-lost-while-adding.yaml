id: etcd-quorum-lost-while-adding
kind: incident
stage: nodes
certainty: likely
title:
  en: "etcd lost its majority while members were being added"
  zh: "添加成员的过程中 etcd 失去了多数派"
explanation:
  en: "Once a one-member etcd is told of a second member, it has no leader until that member runs. KubeKey 3.0.7 registered the next member before starting the last, and a new member that cannot start has the same effect."
  zh: "单成员的 etcd 登记第二个成员后，在新成员运行之前都没有 leader。KubeKey 3.0.7 会在上一个成员启动前就登记下一个；新成员启动不了也会造成同样的结果。"
steps:
- en: Do not delete the cluster. Copy `/var/lib/etcd` and its backups to a safe place, then start etcd on the member that was added.
  zh: 不要删除集群。先把 `/var/lib/etcd` 及其备份复制到安全的位置，再在新加入的成员上启动 etcd。
- en: Open ports 2379 and 2380 between the members.
  zh: 放行成员之间的 2379 和 2380 端口。
- en: When etcd has a leader again, continue with the latest KubeKey 3.1.
  zh: etcd 恢复 leader 后，用最新的 KubeKey 3.1 继续。
  skip_when: kubekey >= 4
signatures:
- {text: "has no leader", weight: 0.85, near: ["add etcd member", "member add"]}
- {text: "etcdserver: no leader", weight: 0.8, needs: ["add etcd member", "member add", "joining the etcd member", "add nodes", "AddNodesPipeline"]}
cues:
- {words: "etcd + $add + no leader|quorum|没有 leader|无 leader", weight: 0.7}
- {words: "etcd + $add + $master + $fail|$crash", weight: 0.5}
- {words: "etcd + $add|扩 master|扩容 + election|no leader|选举|选不出", weight: 0.65}
phrasings:
  en:
  - "etcd has no leader after adding masters"
  - "going from one etcd to three broke the cluster"
  - "add etcd member failed"
  - "kubectl stopped working during scale out"
  - "second etcd was added and the third fails"
  - "lost quorum while expanding"
  - "Join etcd member keeps retrying"
  - "the old master's etcd is down after add nodes"
  - "going from one etcd to three broke the original member"
  - "after an interrupted add nodes etcd keeps starting elections"
  zh:
  - "加 master 后 etcd 没有 leader"
  - "etcd 从一个扩到三个集群就挂了"
  - "提示 add etcd member failed"
  - "扩容到一半 kubectl 用不了了"
  - "第二个 etcd 加上了第三个失败"
  - "扩容时丢了多数派"
  - "Join etcd member 一直重试"
  - "加节点后老 master 的 etcd 不可用"
  - "单 etcd 扩容中途失败，一直在选举"
  - "新 etcd 成员没起来，原来那台也不健康了"
causes: [etcd-health-check-failed, add-nodes-failed, apiserver-connection-refused, etcd-slow-or-unstable]
see_also: [howto-etcd-backup]
checks:
- {use: etcd-log}
questions:
- ask: {en: "Did etcd work until you added members?", zh: "添加成员之前 etcd 是正常的吗？"}
commands:
- run: sudo systemctl start --no-block etcd
  purpose: {en: Start etcd on the new member, zh: 在新成员上启动 etcd}
  where: etcd-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1837
- https://github.com/kubesphere/kubekey/issues/2742
- https://github.com/kubesphere/kubekey/pull/1838
examples:
  match:
  - "add etcd member failed: Failed to exec command\nclient: etcd cluster is unavailable or misconfigured; error #0: client: etcd member https://192.0.2.7:2379 has no leader"
  - "kk 扩容 etcd 之后一直没有 leader"
