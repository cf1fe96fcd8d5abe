id: login-failed
kind: triage
stage: console
certainty: confirmed
title:
  en: Logging in to the console fails
  zh: 无法登录控制台
explanation:
  en: The page loads, so ks-console works. The message it shows tells apart a wrong password, an inactive account and a backend that is down.
  zh: 页面能打开，说明 ks-console 正常。根据页面提示可以区分是密码错误、账号未激活还是后端不可用。
steps:
- en: Note the exact message, and check the pods in kubesphere-system.
  zh: 记下准确的提示信息，并检查 kubesphere-system 中的 Pod。
signatures:
- {text: "username or password wrong, please try again", weight: 0.65}
- {text: "UnauthorizedError: Not Login", weight: 0.4}
- {text: "code: 401, statusText: Unauthorized", weight: 0.55}
- {text: "401 Unauthorized", weight: 0.5, near: ["POST /login", "ks-console", "console/server"], not_near: ["statusText", "opensearch", "elasticsearch"]}
cues:
- {words: "$login + $fail + !ssh|docker|$registry|sudo|root", weight: 0.58}
- {words: "登不上|登不进|登录不上|登陆不上|登录不进 + !ssh|docker|$registry|sudo|root|$kubekey", weight: 0.55}
- {words: "$login + internal server error|internal error|500|内部错误|服务器错误 + !ssh|docker|$registry", weight: 0.62}
phrasings:
  en:
  - "I cannot log in to the console"
  - "login fails after the install"
  - "the login button does nothing"
  - "admin cannot sign in"
  - "login gives an internal error"
  - "the sign-in page opens but I cannot get past it"
  - "Internal Server Error when I submit admin's credentials"
  - "it stays on the login screen"
  - "unable to access the backend services at login"
  - "a 500 after entering the password"
  - "admin could sign in yesterday and not today"
  - "the login request spins and ends in an error"
  - "nobody can get into the dashboard"
  - "the site opens but admin's authentication fails"
  - "login works only some of the time"
  - "login answers 401 Unauthorized although the password is right"
  - "after signing in the page does not go on to the home page"
  zh:
  - "控制台登录不了"
  - "装完后登录失败"
  - "点登录没有反应"
  - "admin 无法登录"
  - "登录提示内部错误"
  - "页面能打开就是登不进去"
  - "输入账号密码后报 500"
  - "点登录没反应"
  - "提示无法访问后端服务"
  - "登录一直转圈"
  - "昨天还好好的，今天登不上了"
  - "装完 admin 登陆不了"
  - "登录时提示内部服务器错误"
  - "登录时报 401，密码没有输错"
  - "登录之后不跳转到首页"
checks:
- {use: user-states}
- {use: failing-pods}
- {use: ks-apiserver-log}
questions:
- ask: {en: "What does the page say?", zh: "页面提示什么？"}
  answers:
  - {en: "Wrong username or password", zh: "用户名或密码错误", points_to: [password-rejected], output: ["incorrect password"]}
  - {en: "Account is not active", zh: "账号未激活", points_to: [account-not-active], output: ["not active"]}
  - {en: ECONNREFUSED, zh: ECONNREFUSED, points_to: [ks-apiserver-down], output: [ECONNREFUSED]}
  - {en: getaddrinfo, zh: getaddrinfo, points_to: [cluster-dns-failure], output: [getaddrinfo]}
  - {en: "Too many attempts", zh: "失败次数过多", points_to: [login-locked-out], output: ["rate limit"]}
  - {en: "It returns to the login page", zh: "又跳回登录页", points_to: [session-ends-at-once], output: ["Session timeout"]}
- ask: {en: "Does one of these apply?", zh: "是否符合以下某一项？"}
  answers:
  - {en: "Only LDAP or OIDC accounts fail", zh: "只有 LDAP 或 OIDC 账号登录失败", points_to: [external-login-fails]}
  - {en: "It is a 3.2 member cluster's own console", zh: "登录的是 3.2 成员集群自己的控制台", points_to: [member-console-lacks-oauth-client]}
  - {en: "An error says that a webhook's certificate expired", zh: "报错说 Webhook 证书已过期", points_to: [ks-webhook-cert-expired]}
  - {en: "The log cannot reach openldap", zh: "日志显示连不上 openldap", points_to: [openldap-unreachable]}
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/access-control/cannot-login.md
- https://github.com/kubesphere/kubesphere/issues/957
examples:
  match:
  - KubeSphere 装完以后登录不了
