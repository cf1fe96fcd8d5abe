id: member-console-lacks-oauth-client
kind: incident
stage: multicluster
certainty: confirmed
title:
  en: A 3.2 member's own console rejects every login
  zh: 3.2 成员集群自己的控制台无法登录
explanation:
  en: From 3.2, the console logs in as an OAuth client that kubesphere-config must list. The 3.2.0 and 3.2.1 installers leave that client out when `clusterRole` is `member`, so even the right password fails there. The 3.3.0 installer always writes it.
  zh: 从 3.2 起，控制台以 OAuth 客户端的身份登录，该客户端必须写在 kubesphere-config 中。`clusterRole` 为 `member` 时，3.2.0 和 3.2.1 的安装器不会写入它，因此密码正确也登录不了。3.3.0 的安装器总会写入。
steps:
- en: Log in to the host cluster's console and open the member from there.
  zh: 登录主集群的控制台，再从那里进入成员集群。
- en: "On the member, add `clients: [{name: kubesphere, secret: kubesphere, redirectURIs: ['*']}]` under `authentication.oauthOptions`. Before 3.3, each installer run undoes this."
  zh: "在成员集群的 `authentication.oauthOptions` 下添加 `clients: [{name: kubesphere, secret: kubesphere, redirectURIs: ['*']}]`。3.3 之前，安装器每次运行都会撤销它。"
signatures:
- {text: "the OAuth client was not found", weight: 0.85, needs: [member, 成员, 子集群, multicluster, 多集群]}
- {text: "the OAuth client was not found", weight: 0.55, unless: [member, 成员, 子集群, multicluster, 多集群]}
cues:
- {words: "member|成员集群|子集群 + $login + $fail + own console|directly|on the member|自己的控制台|直接登|单独登 + !$timeout", weight: 0.66}
- {words: "clusterrole + member + $login + $fail + $console", weight: 0.66}
conditions:
- {when: "kubesphere == 3.2", effect: raise}
- {when: "kubesphere >= 3.3", effect: rule-out}
- {when: "kubesphere < 3.2", effect: rule-out}
phrasings:
  en:
  - "I cannot log in on the member cluster's own console"
  - "login stopped working after I set clusterRole to member"
  - "the member's console refuses the right password"
  - "signing in to a member directly fails while the host works"
  - "login works again when clusterRole goes back to none"
  - "invalid_client when logging in to a member"
  - "curl with the password works on the member but its console login does not"
  - "I need the member's console while the host is down, but cannot sign in"
  zh:
  - "成员集群自己的控制台登录不了"
  - "clusterRole 改成 member 后无法登录"
  - "子集群控制台密码正确也登不上"
  - "直接登录成员集群失败，主集群正常"
  - "clusterRole 还原为 none 又能登录了"
  - "登录成员集群提示 invalid_client"
  - "配置多集群后 member 的 30880 登录不进去"
  - "主集群断开时想单独登录成员集群却不行"
causes: [login-failed, password-rejected]
see_also: [howto-upgrade-kubesphere]
questions:
- ask: {en: "Is this the member's own console, on KubeSphere 3.2?", zh: "这是 KubeSphere 3.2 成员集群自己的控制台吗？"}
commands:
- run: kubectl -n kubesphere-system get cm kubesphere-config -o jsonpath='{.data}' | grep -c 'clients:'
  purpose: {en: "On the member, see whether an OAuth client is listed", zh: "在成员集群上查看是否配置了 OAuth 客户端"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: 1. Bad: 0.", zh: "正常：1。异常：0。"}
- run: kubectl -n kubesphere-system edit cm kubesphere-config && kubectl -n kubesphere-system rollout restart deploy/ks-apiserver
  purpose: {en: "Add the client and restart ks-apiserver", zh: "添加客户端并重启 ks-apiserver"}
  where: control-plane
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.2.1/roles/ks-core/config/templates/kubesphere-config.yaml.j2
- https://github.com/kubesphere/kubesphere/blob/v3.2.1/pkg/kapis/oauth/handler.go
- https://github.com/kubesphere/ks-installer/pull/1923
- https://github.com/kubesphere/kubesphere/issues/4771
- https://github.com/kubesphere/kubesphere/issues/4527
examples:
  match:
  - "Logging in to a KubeSphere member cluster gives {\"error\": \"invalid_client\", \"error_description\": \"the OAuth client was not found\"}"
  - "KubeSphere 3.2.0 把 clusterRole 改成 member 后，成员集群自己的控制台无法登录"
