id: openldap-unreachable
kind: incident
stage: console
certainty: confirmed
title:
  en: KubeSphere cannot reach OpenLDAP
  zh: KubeSphere 连不上 OpenLDAP
explanation:
  en: Accounts are stored in or synced to OpenLDAP in 2.x and 3.0, and later when DevOps is on. While it is down or its name does not resolve, ks-controller-manager fails and correct passwords may be rejected.
  zh: 在 2.x、3.0 以及之后开启 DevOps 的版本中，账号会保存或同步到 OpenLDAP。它宕机或域名无法解析时，ks-controller-manager 会出错，正确的密码也可能被拒绝。
steps:
- en: 'Get openldap-0 running; "no such host" usually means that it is not ready. Then restart ks-controller-manager.'
  zh: "让 openldap-0 运行起来；“no such host”通常表示它尚未就绪。然后重启 ks-controller-manager。"
  skip_when: "kubesphere >= 4"
- en: "The 4.x core has no OpenLDAP of its own: check the address in your identity provider."
  zh: "4.x 的核心不自带 OpenLDAP：请检查身份提供者中配置的地址。"
  skip_when: "kubesphere < 4"
signatures:
- {text: "failed to connect to ldap service", weight: 0.92}
- {text: "LDAP Result Code 200 \"Network Error\"", weight: 0.85, generic: true}
- {text: "lookup openldap.kubesphere-system.svc", weight: 0.8}
- {text: "factory is not able to fill the pool", weight: 0.8}
- {pod: openldap, weight: 0.5}
- {text: "/container/run/startup/slapd failed with status", weight: 0.72, generic: true}
- {text: "FAILED - RETRYING: KubeSphere | Checking openldap-ha status", weight: 0.6}
- {text: "FAILED - RETRYING: Kubesphere | Check openldap-ha status", weight: 0.6}
- {text: "get ldap connection from pool", weight: 0.7}
- {text: "is empty but not the database directory", weight: 0.65, generic: true}
- {text: "is empty but not the config directory", weight: 0.65, generic: true}
cues:
- {words: "openldap + $crash|$unreachable|$pending|$fail", weight: 0.62}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "failed to connect to ldap service"
  - "ks-controller-manager crashes on LDAP"
  - "openldap-0 does not start"
  - "LDAP network error at login"
  - "openldap no such host"
  - "LDAP Result Code 200 Network Error in the logs"
  - "dial to openldap.kubesphere-system.svc on 389 fails"
  - "the openldap StatefulSet never becomes ready"
  zh:
  - "连接 ldap 服务失败"
  - "ks-controller-manager 因为 LDAP 崩溃"
  - "openldap-0 起不来"
  - "登录时 LDAP 网络错误"
  - "解析不到 openldap"
  - "日志报 LDAP Result Code 200"
  - "连 openldap 的 389 端口失败"
  - "openldap-0 一直重启"
  - "ks-controller-manager 因为 ldap 连不上退出"
  - "openldap-0 反复重启，正确的密码也登录不了"
causes: [controller-manager-down, ks-apiserver-down, ks-account-waiting, ks-webhook-unreachable, account-not-active, login-failed, password-rejected, pod-crash-loop]
checks:
- {use: ks-controller-log}
- {use: ks-apiserver-log}
questions:
- ask: {en: "Is openldap-0 running?", zh: "openldap-0 在运行吗？"}
  answers:
  - {en: "Yes", zh: "是", points_to: [cluster-dns-failure], output: ["1/1"]}
  - {en: "Pending", zh: "Pending", points_to: [pvc-pending], output: ["Pending"]}
  - {en: "Crashing or absent", zh: "崩溃或不存在", points_to: [openldap-unreachable], output: ["CrashLoopBackOff", "NotFound"]}
  skip_when: "kubesphere >= 4"
commands:
- run: kubectl -n kubesphere-system get pod,pvc | grep openldap; kubectl -n kubesphere-system logs openldap-0 --tail=15
  purpose: {en: "Check OpenLDAP", zh: "检查 OpenLDAP"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: 1/1 Running and Bound.", zh: "正常：1/1 Running 且 Bound。"}
  skip_when: "kubesphere >= 4"
  step: 1
- run: kubectl -n kubesphere-system rollout restart deploy/ks-controller-manager
  purpose: {en: "Reconnect once it is back", zh: "恢复后重新连接"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 1
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/access-control/cannot-login.md
- https://github.com/kubesphere/kubesphere/issues/4687
- https://github.com/kubesphere/kubesphere/issues/954
- https://github.com/osixia/container-openldap/issues/326
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/values.yaml
examples:
  match:
  - "failed to connect to ldap service, please check ldap status, error: factory is not able to fill the pool: LDAP Result Code 200 \"Network Error\""
  - The openldap pod in kubesphere-system is not running
