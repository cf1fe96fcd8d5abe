id: redis-unreachable
kind: incident
stage: console
certainty: likely
title:
  en: KubeSphere cannot reach Redis
  zh: KubeSphere 连不上 Redis
explanation:
  en: Where Redis is enabled, it holds the login sessions, and ks-apiserver (ks-apigateway in 2.x) exits without it. Either Redis is not running, often for want of a volume, or DNS or the pod network is in the way.
  zh: 启用 Redis 时登录会话保存在其中，连不上它 ks-apiserver（2.x 中是 ks-apigateway）就会退出。要么 Redis 没有运行（常因存储卷问题），要么是 DNS 或 Pod 网络不通。
steps:
- en: "Get Redis running; a Pending pod usually lacks a volume. Then restart ks-apiserver and ks-console. 4.1 has Redis only with `ha.enabled`."
  zh: "让 Redis 运行起来；Pod 处于 Pending 通常是缺少存储卷。然后重启 ks-apiserver 和 ks-console。4.1 只有开启 `ha.enabled` 才有 Redis。"
- en: "If Redis already runs, check cluster DNS and traffic between nodes."
  zh: "如果 Redis 已在运行，请检查集群 DNS 和节点间的通信。"
signatures:
- {text: "unable to reach redis host", weight: 0.9}
- {text: "failed to connect to redis service", weight: 0.9}
- {text: "please check redis status", weight: 0.8}
- {text: "lookup redis.kubesphere-system.svc", weight: 0.7}
- {text: "MISCONF Redis is configured to save RDB snapshots", weight: 0.7, generic: true}
- {text: "Failed opening the RDB file", weight: 0.7, generic: true}
- {text: "[ioredis] Unhandled error event", weight: 0.75, needs: [ks-console, kubesphere]}
- {text: "failed to create cache, error", weight: 0.75, needs: [ks-apiserver, kubesphere], near: ["6379", redis]}
- {pod: redis, weight: 0.45, status: [Pending, CrashLoopBackOff, Error]}
- {text: "NOAUTH Authentication required", weight: 0.6, needs: ["ks-apiserver", "kubesphere-system", "ks-console"]}
- {text: "READONLY You can't write against a read only replica", weight: 0.6, needs: ["ks-apiserver", "kubesphere-system", "ks-console"]}
- {text: "Bad file format reading the append only file", weight: 0.68, needs: ["ks-apiserver", "kubesphere-system", "ks-console"]}
- {text: "Can't open the append-only file", weight: 0.45, needs: ["kubesphere", "ks-core"]}
- {text: "all sentinels are unreachable", weight: 0.55, needs: ["kubesphere", "ks-core"]}
- {text: "backend 'check_if_redis_is_master_<n>' has no server available", weight: 0.6}
cues:
- {words: "ks-apiserver|ks-apigateway|ks-console|ks-account + redis + $fail|$unreachable|$timeout", weight: 0.62}
- {words: "ks-apiserver|ks-apigateway + redis + $unreachable|$timeout|$refused", weight: 0.78}
phrasings:
  en:
  - "ks-apiserver cannot connect to redis"
  - "unable to reach redis host"
  - "ks-apigateway crashes with a redis timeout"
  - "login fails because redis is down"
  - "please check redis status"
  - "the API pod exits with please check redis status"
  - "dial to redis.kubesphere-system.svc on 6379 fails"
  - "the console logs an ioredis error"
  - "ks-console logs ioredis connection errors"
  zh:
  - "ks-apiserver 连不上 redis"
  - "提示 unable to reach redis host"
  - "ks-apigateway 连 redis 超时"
  - "redis 挂了导致登录失败"
  - "提示检查 redis 状态"
  - "日志提示 please check redis status"
  - "连 redis 的 6379 超时"
  - "ks-console 报 ioredis 错误"
  - "redis 没起来，ks-apiserver 跟着挂"
  - "登录时后端连接 redis 出错"
causes: [ks-apiserver-down, ks-account-waiting, login-failed, pod-crash-loop, ks-core-pods-not-ready]
checks:
- {use: ks-apiserver-log}
questions:
- ask: {en: "Is the Redis pod running?", zh: "Redis 的 Pod 在运行吗？"}
  answers:
  - {en: "Yes", zh: "是", points_to: [cluster-dns-failure, pod-traffic-between-nodes-blocked], output: ["Running"]}
  - {en: "Pending", zh: "Pending", points_to: [pvc-pending], output: ["Pending"]}
  - {en: "Stuck in Init", zh: "卡在 Init", points_to: [redis-ha-not-starting], output: ["Init:"]}
commands:
- run: kubectl -n kubesphere-system get pod,pvc,endpoints | grep redis
  purpose: {en: "Check Redis", zh: "检查 Redis"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: Running, Bound and an endpoint.", zh: "正常：Running、Bound，且有 endpoint。"}
  step: 1
- run: kubectl -n kubesphere-system rollout restart deploy/ks-apiserver deploy/ks-console
  purpose: {en: "Reconnect once Redis is back", zh: "Redis 恢复后重新连接"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/access-control/cannot-login.md
- https://github.com/kubesphere/kubesphere/issues/2044
- https://github.com/kubesphere/ks-installer/issues/518
- https://github.com/kubesphere/kubesphere/issues/648
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/zh/docs/v3.4/faq/access-control/cannot-login.md
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/templates/kubesphere-config.yaml
examples:
  match:
  - "E0301 redis.go:51] unable to reach redis host dial tcp: i/o timeout"
  - ks-apiserver 日志说连不上 redis
