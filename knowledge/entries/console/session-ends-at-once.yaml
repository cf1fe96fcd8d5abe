id: session-ends-at-once
kind: incident
stage: console
certainty: likely
title:
  en: The console logs you out straight away
  zh: 登录控制台后马上被退出
explanation:
  en: A session normally lasts two idle hours. It ends early when node clocks differ by more than ten seconds, when ks-apiserver replicas cannot share tokens through Redis, or when multiple logins are off and someone else uses the account.
  zh: 正常情况下会话闲置两小时才过期。节点时间相差超过 10 秒、多个 ks-apiserver 副本无法通过 Redis 共享令牌，或关闭了多点登录而别人也在用该账号时，会话就会提前结束。
steps:
- en: "Synchronise the nodes' clocks."
  zh: "同步各节点的时钟。"
- en: "With several ks-apiserver replicas, get Redis running, so that they share tokens."
  zh: "如果 ks-apiserver 有多个副本，让 Redis 正常运行，以便它们共享令牌。"
- en: "If people share the account, set `common.core.console.enableMultiLogin: true` in the ClusterConfiguration. The 4.1.3 chart always allows several logins."
  zh: "如果多人共用账户，请在 ClusterConfiguration 中设置 `common.core.console.enableMultiLogin: true`。4.1.3 的 chart 始终允许多处登录。"
  skip_when: "kubesphere >= 4"
signatures:
- {text: "token not found in cache", weight: 0.6, unless: ["member cluster", "member 集群", "成员", "host cluster"], not_near: ["member"]}
- {text: "Session timeout or this account is logged in elsewhere", weight: 0.65, unless: ["member cluster", "member 集群", "imported", "成员集群", "导入", "adding a cluster", "added a cluster", "添加集群", "纳管", "多集群"], not_near: ["member", "multi-cluster"]}
- {text: "会话已超时或此账户在其他地方登录", weight: 0.65, unless: ["member cluster", "member 集群", "imported", "成员集群", "导入", "adding a cluster", "added a cluster", "添加集群", "纳管", "多集群"], not_near: ["member", "multi-cluster"]}
- {text: "The session has timed out or the user has logged in elsewhere", weight: 0.65, unless: ["member cluster", "member 集群", "imported", "成员集群", "导入", "adding a cluster", "added a cluster", "添加集群", "纳管", "多集群"], not_near: ["member", "multi-cluster"]}
- {text: "会话已超时或用户已从其他地方登录", weight: 0.65, unless: ["member cluster", "member 集群", "imported", "成员集群", "导入", "adding a cluster", "added a cluster", "添加集群", "纳管", "多集群"], not_near: ["member", "multi-cluster"]}
- {text: "jwt: token used before issued", weight: 0.88}
cues:
- {words: "$login|$console + logged out|kicked|back to the login|session timeout|session timed out|session expired|会话超时|会话已超时|会话过期|自动退出|跳回登录|被踢 + !$multicluster|member|imported|导入|adding a cluster|add cluster|添加集群|longer|extend|延长", weight: 0.7}
- {words: "跳回登录|回到登录|退回登录|back to the login|back to the sign-in|login loop + !$multicluster|member|imported|导入", weight: 0.7}
phrasings:
  en:
  - "I am sent back to the login page right after logging in"
  - "session timeout or logged in elsewhere"
  - "the console logs me out every few minutes"
  - "token used before issued"
  - "my session expires immediately"
  - "the dashboard flashes and returns to the sign-in form"
  - "it says my account is logged in elsewhere"
  - "token used before issued right after signing in"
  - "signing in bounces me back to the sign-in form"
  - "the right password just reloads the login page"
  - "it takes several tries to get logged in"
  - "with three masters logins work only sometimes"
  - "an endless redirect loop on the login page"
  - "two people using one account throw each other out"
  zh:
  - "登录后马上跳回登录页"
  - "提示会话已超时或在其他地方登录"
  - "控制台几分钟就自动退出"
  - "token used before issued"
  - "会话立刻过期"
  - "登录成功后马上又回到登录页"
  - "老提示已在别处登录"
  - "点几下就要重新登录"
  - "刚进去就说 token 失效"
  - "输完密码又回到登录页"
  - "密码正确，点登录只是刷新页面"
  - "要反复登录好几次才能进去"
  - "三个 master 时登录时好时坏"
  - "登录页无限重定向"
  - "刚进控制台就掉线"
  - "一刷新页面就被登出"
causes: [login-failed]
questions:
- ask: {en: "Does it happen only when you open a member cluster?", zh: "是否只在打开成员集群时出现？"}
  answers:
  - {en: "Yes", zh: "是", points_to: [multicluster-jwtsecret-mismatch], against: [session-ends-at-once]}
  - {en: "No, everywhere", zh: "不是，到处都会", points_to: [session-ends-at-once]}
commands:
- run: date -u; timedatectl | grep -i synchronized
  purpose: {en: "Compare the clocks", zh: "对比各节点时间"}
  where: every-node
  risk: read-only
  expect: {en: "Good: the same time everywhere.", zh: "正常：各节点时间一致。"}
- run: kubectl -n kubesphere-system get cm kubesphere-config -o jsonpath='{.data.kubesphere\.yaml}' | grep -iE 'multipleLogin|accessToken|redis'
  purpose: {en: "See the session settings", zh: "查看会话相关配置"}
  where: control-plane
  risk: read-only
  expect: {en: "Several replicas need a redis section.", zh: "多副本时必须有 redis 配置。"}
- run: "sudo timedatectl set-ntp true"
  purpose: {en: "Turn time synchronisation on", zh: "开启时间同步"}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/access-control/session-timeout.md
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/access-control/cannot-login.md
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/templates/kubesphere-config.yaml
examples:
  match:
  - KubeSphere 登录成功后马上又跳回登录页
