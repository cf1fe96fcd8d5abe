id: ks-account-waiting
kind: incident
stage: console
certainty: likely
title:
  en: ks-account is waiting for Redis or OpenLDAP
  zh: ks-account 在等待 Redis 或 OpenLDAP
explanation:
  en: In KubeSphere 2.x, ks-account handles logins and starts only when its init containers can connect to Redis and OpenLDAP. Until then the install looks finished, but logging in gives an Internal Server Error.
  zh: 在 KubeSphere 2.x 中，登录由 ks-account 处理，它要等初始化容器连上 Redis 和 OpenLDAP 才会启动。在此之前安装看似已完成，登录却提示 Internal Server Error。
steps:
- en: If Redis or OpenLDAP is Pending, fix its volume. If both run, check cluster DNS and traffic between nodes.
  zh: 如果 Redis 或 OpenLDAP 处于 Pending，先解决它们的存储卷；如果都在运行，检查集群 DNS 和跨节点网络。
signatures:
- {pod: ks-account, status: ["Init:0/2", "Init:1/2"], weight: 0.7}
- {text: "nc: bad address 'redis.kubesphere-system.svc", weight: 0.75}
- {text: "nc: bad address 'openldap.kubesphere-system.svc", weight: 0.75}
- {text: "waiting for redis", weight: 0.7, needs: ["ks-account"], not_near: ["do echo"]}
- {text: "FAILED - RETRYING: KubeSphere | Waiting for ks-account", weight: 0.62, unless: ["Welcome to KubeSphere"]}
cues:
- {words: "ks-account + init|初始化|$stuck", weight: 0.72}
- {words: "ks-account + $crash", weight: 0.5}
phrasings:
  en:
  - "ks-account is stuck in Init:0/2"
  - "2.1 login gives Internal Server Error"
  - "ks-account keeps waiting for redis"
  - "ks-account never initialises"
  - "wait-ldap does not finish"
  - "the wait-redis init container never ends"
  - "ks-account shows PodInitializing for hours"
  - "wait-ldap blocks the account service"
  zh:
  - "ks-account 一直 Init:0/2"
  - "2.1 登录显示 Internal Server Error"
  - "ks-account 一直在等 redis"
  - "ks-account 初始化失败"
  - "wait-ldap 不结束"
  - "ks-account 一直是 Init:1/2"
  - "wait-redis 初始化容器过不去"
  - "2.x 装完登录报服务器内部错误"
  - "ks-account 卡在 PodInitializing"
conditions:
- {when: "kubesphere >= 3", effect: rule-out}
causes: [login-failed, ks-core-pods-not-ready]
questions:
- ask: {en: "Are Redis and OpenLDAP running?", zh: "Redis 和 OpenLDAP 都在运行吗？"}
  answers:
  - {en: "One is Pending", zh: "有一个 Pending", points_to: [pvc-pending], output: ["Pending"]}
  - {en: "Both run", zh: "都在运行", points_to: [cluster-dns-failure, pod-traffic-between-nodes-blocked]}
commands:
- run: kubectl -n kubesphere-system get pod,pvc; kubectl -n kubesphere-system logs deploy/ks-account -c wait-redis --tail=5
  purpose: {en: "See what it waits for", zh: "查看它在等什么"}
  where: control-plane
  risk: read-only
  expect: {en: "\"bad address\" points to DNS.", zh: "出现 “bad address” 说明是 DNS 问题。"}
sources:
- https://github.com/kubesphere/ks-installer/issues/17
- https://github.com/kubesphere/ks-installer/issues/682
- https://github.com/kubesphere/ks-installer/issues/817
- https://github.com/kubesphere/kubesphere/issues/1642
examples:
  match:
  - KubeSphere 2.1 的 ks-account 卡在 Init:0/2
