id: howto-session-timeout
kind: howto
stage: console
certainty: confirmed
title:
  en: "Change how long a login lasts"
  zh: "修改登录有效期"
explanation:
  en: "Set `accessTokenMaxAge` (two hours by default) and `accessTokenInactivityTimeout`. On 4.1 they go under `authentication.issuer` in the ks-core chart's values; on 3.4, under `authentication.oauthOptions` in the ClusterConfiguration. Change them on the host: a member must keep `accessTokenMaxAge` at 0."
  zh: "设置 `accessTokenMaxAge`（默认两小时）和 `accessTokenInactivityTimeout`。4.1 写在 ks-core chart values 的 `authentication.issuer` 下；3.4 写在 ClusterConfiguration 的 `authentication.oauthOptions` 下。请在主集群上修改：成员集群的 `accessTokenMaxAge` 必须保持为 0。"
cues:
- {words: "session timeout|session lifetime|session duration|token expiry|token lifetime|accesstokenmaxage|会话超时时间|会话时间|登录有效期|登录超时时间|token 过期时间|token 有效期 + $change|extend|longer|increase|set|configure|延长|设置|调整|改 + !join|kubeadm", weight: 0.85}
- {words: "重新登录|登录状态|登录过期|自动退出|会话|session + 调长|延长|改长|久一点|长一点|longer|extend + !$went-wrong", weight: 0.82}
- {words: "token|令牌 + 永久|永不过期|不过期|never expire + $asking + !$went-wrong + !join|kubeadm|calico", weight: 0.82}
- {words: "会话时长|登录时长|会话有效期|session 时长 + $asking + !$went-wrong", weight: 0.85}
not_about: "$other-software + !$console|$load-balancer|$kubekey|apiserver|$master"
phrasings:
  en:
  - "extend the session lifetime"
  - "stay logged in for longer"
  - "where to set the token expiry"
  - "configure accessTokenMaxAge"
  - "make the access token never expire"
  - "increase the idle timeout of the console"
  - "avoid logging in again every two hours"
  - "shorten the login validity"
  - "configure automatic logout after some idle minutes"
  zh:
  - "延长会话时间"
  - "怎么保持登录更久"
  - "token 过期时间在哪里设置"
  - "accessTokenMaxAge 怎么配"
  - "让访问令牌永不过期"
  - "调整控制台的会话超时时间"
  - "不想每两小时重新登录"
  - "修改登录有效期"
  - "设置无操作多久自动退出"
  - "过一会儿就要重新登录，时间能不能调长"
  - "登录状态能不能保持久一点"
  - "token 两小时过期，设置成永久"
  - "token 有效期"
  - "登录会话时长设置"
see_also: [session-ends-at-once]
commands:
- run: "kubectl -n kubesphere-system get cm kubesphere-config -o yaml | grep -E '^ +accessToken(MaxAge|InactivityTimeout):'"
  purpose: {en: "See the values in use", zh: "查看当前取值"}
  where: control-plane
  risk: read-only
  expect: {en: "No output means the defaults.", zh: "没有输出表示使用默认值。"}
sources:
- https://github.com/kubesphere/kubesphere/blob/v3.4.1/pkg/apiserver/authentication/oauth/options.go
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/values.yaml
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/config/templates/kubesphere-config.yaml.j2
examples:
  match:
  - "How can I extend the session lifetime in KubeSphere?"
  - "KubeSphere 的 token 过期时间怎么设置"
