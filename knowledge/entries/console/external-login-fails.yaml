id: external-login-fails
kind: incident
stage: console
certainty: unconfirmed
title:
  en: Login through LDAP or OIDC fails
  zh: 通过 LDAP 或 OIDC 登录失败
explanation:
  en: "No single cause is established. ks-apiserver logs why it rejects an identity provider or a login, so read its log while you log in."
  zh: "这类问题没有唯一确定的原因。ks-apiserver 拒绝身份提供者或登录时会把原因写入日志，请在登录的同时查看。"
steps:
- en: "On 4.1, the provider is a Secret in kubesphere-system, of type `config.kubesphere.io/identityprovider`, and needs no restart. LDAPS and STARTTLS settings are fixed in 4.1.3."
  zh: "4.1 的身份提供者是 kubesphere-system 中类型为 `config.kubesphere.io/identityprovider` 的 Secret，修改后无需重启。LDAPS 和 STARTTLS 的配置问题已在 4.1.3 修复。"
  skip_when: kubesphere < 4
- en: "On 3.x, check that the provider reached kubesphere-config, and restart ks-apiserver, which reads it only at start. LDAP faults are reported on 3.4.0: try 3.4.1."
  zh: "3.x 请确认该提供者已写入 kubesphere-config，并重启 ks-apiserver，它只在启动时读取。3.4.0 有 LDAP 故障的报告，可尝试 3.4.1。"
  skip_when: kubesphere >= 4
signatures:
- {text: "identity provider not found", weight: 0.8, generic: true}
- {text: "failed to create identity provider", weight: 0.75, generic: true}
- {text: "oidc: failed to get token", weight: 0.7, generic: true}
- {text: "identity provider <name> with type <name> is not supported", weight: 0.8, generic: true}
- {text: "failed to create oidc provider", weight: 0.8, generic: true}
- {text: "failed to verify id token", weight: 0.8, generic: true}
- {text: "cas: failed to validate service ticket", weight: 0.8, generic: true}
- {text: "failed to exchange identity for", weight: 0.8, generic: true}
- {text: "failed to authenticate by identity provider", weight: 0.8, generic: true}
- {text: "the Identity provider was not found", weight: 0.8, generic: true}
- {text: "unable to setup identity provider", weight: 0.8, generic: true}
- {text: "no id_token in token response", weight: 0.8, generic: true}
- {text: "invalid mapping method found", weight: 0.8, generic: true}
- {text: "LDAP Result Code 49", weight: 0.62, generic: true, not_near: ["openldap"]}
- {text: "LDAP Result Code 32", weight: 0.5, generic: true, not_near: ["openldap"]}
- {text: "AcceptSecurityContext error", weight: 0.7, needs: ["LDAPIdentityProvider", "kubesphere", "ks-apiserver"]}
cues:
- {words: "ldap|oidc|keycloak|cas|sso|active directory + $login + $fail + !openldap-0|ks-account", weight: 0.6}
- {words: "oidc|keycloak|cas|sso|active directory|ldap user|ldap account|identityproviders|单点登录|域账号|ldap 用户|ldap用户 + $login + $fail", weight: 0.72}
- {words: "ldapidentityprovider|oidcidentityprovider|identity provider|oauth provider|oauth2|第三方登录 + $login + $fail|loop", weight: 0.75}
- {words: "ad|ldapsearch|oauth|cas + $login + $fail|401 + !openldap-0|ks-account|/oauth/token|oauth/token", weight: 0.7}
- {words: "casidentityprovider|casserverurl|ldapidentityprovider|oidcidentityprovider + $went-wrong|没法|不对|not logged in", weight: 0.76}
phrasings:
  en:
  - "LDAP or Active Directory accounts are told the password is incorrect at login, but admin gets in"
  - "Active Directory users get incorrect username or password"
  - "the console says the password is wrong for LDAP users only"
  - "LDAP users cannot log in"
  - "identity provider not found"
  - "OIDC login fails after the redirect"
  - "my LDAP configuration has no effect"
  - "external authentication broke after upgrading"
  - "domain accounts are refused while admin works"
  - "the OAuth callback from Keycloak returns an error"
  - "I added identityProviders and no SSO button shows"
  - "LDAP accounts cannot sign in although admin can"
  - "I added an LDAPIdentityProvider and it has no effect"
  - "the OAuth callback ends in an error"
  - "the Keycloak button is missing from the login page"
  - "GitHub or GitLab OAuth sign-in fails at the redirect callback"
  - "CAS returns a ticket but I am still not logged in"
  - "the redirect to the single sign-on page goes to the wrong URL"
  zh:
  - "接入 LDAP 后登录控制台提示密码错误，本地账号没问题"
  - "AD 账号登录提示用户名或密码错误"
  - "ldapsearch 查得到用户，登录却说密码不对"
  - "LDAP 用户提示密码错误，admin 正常"
  - "LDAP 用户登录不了"
  - "提示找不到 identity provider"
  - "OIDC 跳转回来后登录失败"
  - "配置了 LDAP 不生效"
  - "升级后第三方登录失败"
  - "接入 AD 后域账号登不上"
  - "单点登录回调报错"
  - "配置了 identityProviders 没效果"
  - "admin 能登录，第三方账号不行"
  - "admin 能登录，LDAP 账号不行"
  - "配了 LDAPIdentityProvider 没生效"
  - "OAuth 回调后报错"
  - "登录页没有 Keycloak 入口"
  - "AD 域用户登录不了，本地 admin 可以"
  - "单点登录回调后仍停在登录页"
  - "配置 CAS 后重定向地址不对"
  - "CAS 的 ticket 校验失败"
causes: [ks-apiserver-down, login-failed, password-rejected]
checks:
- {use: ks-apiserver-log}
questions:
- ask: {en: "Can the local admin still log in?", zh: "本地的 admin 还能登录吗？"}
commands:
- run: kubectl -n kubesphere-system logs deploy/ks-apiserver | grep -iE 'identity|ldap|oidc' | tail
  purpose: {en: "Read what ks-apiserver says of the provider", zh: "查看 ks-apiserver 中与该提供者有关的日志"}
  where: control-plane
  risk: read-only
  expect: {en: "Look for bind, search or issuer errors.", zh: "留意绑定、搜索或 issuer 相关的报错。"}
- run: kubectl -n kubesphere-system rollout restart deploy/ks-apiserver
  purpose: {en: "Load the provider's settings (KubeSphere 3.x)", zh: "重新加载提供者配置（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 2
sources:
- https://github.com/kubesphere/kubesphere/issues/3182
- https://github.com/kubesphere/kubesphere/issues/5647
- https://github.com/kubesphere/kubesphere/issues/5862
- https://github.com/kubesphere/kubesphere/tree/v4.1.3/pkg/apiserver/authentication/identityprovider
- https://github.com/kubesphere/website/blob/6cb4fa93a60c698d3817177542bfed102593d2b2/content/en/docs/v4.1/20-release-notes/release-v413.md
examples:
  match:
  - KubeSphere 对接了 LDAP，但是 LDAP 用户登录失败
