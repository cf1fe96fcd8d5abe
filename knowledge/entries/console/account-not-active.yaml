id: account-not-active
kind: incident
stage: console
certainty: confirmed
title:
  en: The account has not been activated
  zh: 账号没有被激活
explanation:
  en: ks-controller-manager activates each new user, admin included. It cannot while it is down, waiting for OpenLDAP or Jenkins, or failing its own webhook. Resetting the password does not help.
  zh: 包括 admin 在内的每个新用户都由 ks-controller-manager 激活。它没有运行、在等待 OpenLDAP 或 Jenkins，或调用自己的 Webhook 失败时，就无法完成激活。重置密码没有用。
steps:
- en: "Fix what ks-controller-manager's log reports, then restart it so that it activates the account."
  zh: "解决 ks-controller-manager 日志中报告的问题，再重启它，让它激活账户。"
- en: "Check that ks-installer, ks-apiserver and ks-controller-manager have the same image tag. 4.x has only the last two."
  zh: "确认 ks-installer、ks-apiserver 和 ks-controller-manager 的镜像标签一致。4.x 只有后两个。"
signatures:
- {text: "Internal error occurred: account is not active", weight: 0.85}
- {text: "account is not active", weight: 0.75, generic: true}
cues:
- {words: "$user|admin + not active|inactive|未激活|没有激活|没激活", weight: 0.75}
phrasings:
  en:
  - "account is not active at login"
  - "admin has no status"
  - "new users never become Active"
  - "user not active after install"
  - "internal error account not active"
  - "kubectl get users shows an empty status for admin"
  - "the login page says the account is not activated"
  - "users I create stay in a pending state"
  - "the admin user has no status in kubectl get users"
  - "the password stays in plain text after I patch the user"
  - "admin is inactive on a new install"
  zh:
  - "登录提示账号未激活"
  - "admin 用户没有状态"
  - "新建的用户一直不是 Active"
  - "装完后提示 account is not active"
  - "用户一直处于等待激活"
  - "kubectl get users 里 admin 状态是空的"
  - "新建的用户一直是等待中"
  - "刚装完 admin 就提示 not active"
  - "kubectl get users 里 admin 状态为空"
  - "patch 之后密码还是明文"
  - "刚装完 admin 就提示未激活"
causes: [login-failed]
checks:
- {use: user-states, proves: [inactive]}
questions:
- ask: {en: "What does the controller's log mention?", zh: "控制器日志提到了什么？"}
  answers:
  - {en: "Legacy Common Name", zh: "legacy Common Name", points_to: [ks-webhook-cert-legacy-cn], output: ["legacy Common Name"]}
  - {en: "Unknown authority", zh: "unknown authority", points_to: [ks-webhook-cert-untrusted], output: ["unknown authority"]}
  - {en: "LDAP", zh: "LDAP", points_to: [openldap-unreachable], output: [ldap]}
  - {en: "A webhook timeout", zh: "Webhook 超时", points_to: [ks-webhook-unreachable], output: ["context deadline exceeded"]}
commands:
- run: "kubectl -n kubesphere-system logs deploy/ks-controller-manager --tail=50"
  purpose: {en: "Read the controller's log", zh: "查看控制器日志"}
  where: control-plane
  risk: read-only
  step: 1
- run: kubectl -n kubesphere-system rollout restart deploy/ks-controller-manager
  purpose: {en: "Retry the activation", zh: "重新尝试激活"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/access-control/cannot-login.md
- https://github.com/kubesphere/kubesphere/issues/3132
- https://github.com/kubesphere/ks-installer/issues/1112
examples:
  match:
  - "Internal error occurred: account is not active"
  - KubeSphere 登录提示 admin 账号未激活
