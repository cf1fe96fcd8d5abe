id: password-rejected
kind: incident
stage: console
certainty: likely
title:
  en: The console rejects the username or password
  zh: 控制台提示用户名或密码错误
explanation:
  en: The first login is admin with P@88w0rd, unless the configuration set another, and it must be changed then. If the right password is refused, the account is not Active yet, or Redis or OpenLDAP is down.
  zh: 首次登录使用 admin 和 P@88w0rd（除非配置中另有设置），登录后必须修改。如果正确的密码也被拒绝，则是账号尚未激活，或 Redis、OpenLDAP 不可用。
steps:
- en: "If the account is Active and the pods in kubesphere-system are running, reset the password. With several clusters, do it on the host."
  zh: "如果账户为 Active，且 kubesphere-system 中的 Pod 都在运行，请重置密码。多集群时在主集群上操作。"
signatures:
- {text: "incorrect password", weight: 0.7, needs: ["ks-apiserver", "oauth", "ks-console", "invalid_grant"], not_near: ["sudo"]}
- {text: "Wrong username or password", weight: 0.7, generic: true}
- {text: "Incorrect username or password", weight: 0.7, generic: true, not_near: ["docker login", "registry"]}
cues:
- {words: "$console|admin|p@88w0rd + $password + wrong|incorrect|invalid|rejected|not work|doesn't work|错误|不对|不正确 + !ssh|sudo|harbor|ldap|ldapsearch|ad|active directory|oidc|keycloak|域账号|域用户|$registry|does nothing|nothing happens|没反应|没有反应", weight: 0.72}
- {words: "p@88w0rd + refused|rejected|not work|incorrect|不对|不行", weight: 0.75}
phrasings:
  en:
  - "the default password does not work"
  - "wrong username or password for admin"
  - "P@88w0rd is rejected"
  - "the console says my password is incorrect"
  - "the right password fails at login"
  - "I typed the credentials from the welcome message and they are refused"
  - "incorrect password on a fresh install"
  - "the documented admin login gives 401"
  - "P@88w0rd is not accepted on a new install"
  - "the documented password does not work"
  zh:
  - "默认密码登录不了"
  - "P@88w0rd 不对"
  - "控制台说密码不正确"
  - "密码没错却登录失败"
  - "用安装完打印的密码登录提示错误"
  - "刚装好就说用户名或密码不正确"
  - "P@88w0rd 登不进去"
  - "确定没输错却提示密码不对"
  - "新装的环境 P@88w0rd 不对"
  - "文档里的密码登录不了"
causes: [login-failed]
see_also: [howto-reset-password, howto-default-login]
checks:
- {use: user-states, refutes: [inactive, locked]}
questions:
- ask: {en: "Is the account Active?", zh: "账号是 Active 吗？"}
  answers:
  - {en: "Yes", zh: "是", points_to: [password-rejected], output: ["Active"]}
  - {en: "It has no status", zh: "没有状态", points_to: [account-not-active]}
  - {en: "AuthLimitExceeded", zh: "AuthLimitExceeded", points_to: [login-locked-out], output: ["AuthLimitExceeded"]}
commands:
- run: "kubectl patch users ${ACCOUNT} --type=merge -p '{\"spec\":{\"password\":\"${NEW_PASSWORD}\"}}' && kubectl annotate users ${ACCOUNT} iam.kubesphere.io/password-encrypted-"
  purpose: {en: "Set a new password", zh: "设置新密码"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/access-control/cannot-login.md
examples:
  match:
  - KubeSphere 控制台用 admin 登录提示密码错误
  no_match:
  - "Our Active Directory users are told their password is incorrect at the KubeSphere login, but admin gets in."
  - "接了 LDAP 以后，同事登录控制台都提示密码错误，本地 admin 没问题"
