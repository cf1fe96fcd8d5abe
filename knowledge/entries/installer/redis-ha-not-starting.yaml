id: redis-ha-not-starting
kind: incident
stage: installer
certainty: likely
title:
  en: The redis-ha pods do not start
  zh: redis-ha 的 Pod 无法启动
explanation:
  en: A highly available install runs three Redis servers behind HAProxy. Each needs a volume and its own node, and finds the others through cluster DNS in its init container. Until one is master, nobody can log in.
  zh: 高可用安装会在 HAProxy 后运行三个 Redis。每个都需要存储卷和独立的节点，并在初始化容器中通过集群 DNS 找到其他成员。选出主节点之前无法登录。
steps:
- en: "Give each of the three Redis servers a node and a bound claim. If its config-init log shows lookup errors, fix cluster DNS."
  zh: "让三个 Redis 实例各有一个节点和已绑定的 PVC。如果 config-init 日志中有域名解析错误，请修复集群 DNS。"
signatures:
- {text: "Could not connect to Redis at redis-ha", weight: 0.75}
- {text: "Could not resolve the announce ip", weight: 0.75}
- {text: "backend 'bk_redis_master' has no server available", weight: 0.7}
- {pod: redis-ha-server, status: ["Init:CrashLoopBackOff", "Init:Error", CrashLoopBackOff], weight: 0.7}
- {pod: redis-ha, weight: 0.45}
- {text: "FAILED - RETRYING: KubeSphere | Checking redis-ha status", weight: 0.6}
- {text: "FAILED - RETRYING: Kubesphere | Check redis-ha status", weight: 0.6}
cues:
- {words: "redis-ha|redis-ha-server|redis-ha-haproxy + $crash|$stuck|$fail|$pending + !minio|openldap", weight: 0.72}
phrasings:
  en:
  - "redis-ha-server-0 is in Init:CrashLoopBackOff"
  - "redis-ha-haproxy is stuck in Init"
  - "redis does not start with three masters"
  - "config-init cannot resolve redis-ha"
  - "redis sentinel has no master"
  - "the config-init container of redis fails"
  - "sentinel cannot find a master"
  - "redis-ha-announce names do not resolve"
  - "redis-ha-haproxy waits in Init"
  - "no redis-ha-server pod is created"
  - "one of the three redis-ha servers will not start"
  zh:
  - "redis-ha-server-0 初始化失败"
  - "redis-ha-haproxy 卡在 Init"
  - "三主节点时 redis 起不来"
  - "config-init 解析不了 redis-ha"
  - "redis 哨兵选不出主节点"
  - "三主集群里 redis-ha 卡在 Init"
  - "哨兵选不出主"
  - "config-init 容器报错"
  - "redis-ha-haproxy 一直重启"
  - "redis-ha-haproxy 一直 Init"
  - "redis-ha-server 没有创建出来"
  - "三个 redis-ha 里有一个起不来"
causes: [redis-unreachable, ks-apiserver-down, pod-crash-loop, pod-pending, ks-core-pods-not-ready, login-failed]
questions:
- ask: {en: "What holds it up?", zh: "它被什么卡住了？"}
  answers:
  - {en: "A name does not resolve", zh: "域名无法解析", points_to: [cluster-dns-failure], output: ["does not resolve", "Try again"]}
  - {en: "The pod is Pending", zh: "Pod Pending", points_to: [pvc-pending, anti-affinity-too-few-nodes]}
commands:
- run: "kubectl -n kubesphere-system get pod,pvc -o wide | grep redis; kubectl -n kubesphere-system logs ${REDIS_POD} -c config-init"
  purpose: {en: "Show the servers and one's start-up log", zh: "查看各实例及其启动日志"}
  where: control-plane
  risk: read-only
  step: 1
sources:
- https://github.com/helm/charts/issues/21905
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/access-control/cannot-login.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/common/templates/custom-values-redis.yaml.j2
- https://github.com/kubesphere/kubesphere/issues/4772
examples:
  match:
  - redis-ha-server-0 in kubesphere-system keeps restarting in its init container
