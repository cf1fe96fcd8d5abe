id: login-locked-out
kind: incident
stage: console
certainty: confirmed
title:
  en: The account is locked after too many failed logins
  zh: 登录失败次数过多，账号被暂时锁定
explanation:
  en: "KubeSphere blocks an account after repeated failures: ten in ten minutes with the 3.4 installer's defaults. A script or Jenkins using an old password can keep it blocked."
  zh: 连续登录失败后 KubeSphere 会锁定账号，3.4 安装器的默认值是 10 分钟内失败 10 次。仍在使用旧密码的脚本或 Jenkins 会让它一直处于锁定状态。
steps:
- en: Stop whatever is using the old password, and wait for the period to pass.
  zh: 停掉仍在使用旧密码的程序，等待锁定时间结束。
signatures:
- {text: "auth rate limit exceeded", weight: 0.95}
- {text: AuthLimitExceeded, weight: 0.9}
- {text: "Too many failed login attempts", weight: 0.75, generic: true}
- {text: "Too many failed login attempts, please wait", weight: 0.85}
cues:
- {words: "$user|admin + locked|lockout|锁定|被锁 + !ssh", weight: 0.72}
- {words: "$login + too many|次数过多|次数太多|次数超", weight: 0.72}
phrasings:
  en:
  - "admin is locked out"
  - "too many failed login attempts"
  - "auth rate limit exceeded"
  - "the user status is AuthLimitExceeded"
  - "the account is blocked after wrong passwords"
  - "after several wrong tries even the right password is refused"
  - "the user shows login restricted"
  - "sign-in returns 429 try again later"
  - "admin is locked after a few wrong passwords"
  - "how to unlock the account"
  zh:
  - "admin 账号被锁定"
  - "登录失败次数过多"
  - "提示 auth rate limit exceeded"
  - "用户状态是 AuthLimitExceeded"
  - "输错几次密码后登录受限"
  - "输错几次密码后正确的也进不去"
  - "用户状态变成限制登录"
  - "提示失败次数过多请稍后再试"
  - "账号被冻结了怎么解锁"
  - "输错几次密码后账号被锁"
  - "账号怎么解锁"
causes: [login-failed, password-rejected]
see_also: [howto-reset-password]
checks:
- {use: user-states, suggests: [locked]}
commands:
- run: "kubectl get loginrecords --sort-by=.metadata.creationTimestamp | tail"
  purpose: {en: "See where the attempts come from", zh: "查看登录尝试来自哪里"}
  where: control-plane
  risk: read-only
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/blob/v3.4.1/pkg/apiserver/authentication/options.go
- https://github.com/kubesphere/kubesphere/blob/v3.4.1/pkg/models/auth/authenticator.go
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/config/templates/kubesphere-config.yaml.j2
examples:
  match:
  - "{\"error\":\"invalid_grant\",\"error_description\":\"auth rate limit exceeded\"}"
  - The KubeSphere admin account is locked after several bad logins
