id: member-token-not-in-cache
kind: incident
stage: multicluster
certainty: confirmed
title:
  en: The member looks for the host's tokens in its own cache
  zh: 成员集群在自己的缓存里查找主集群的令牌
explanation:
  en: A member must have `accessTokenMaxAge` set to 0. Otherwise it rejects tokens that it did not issue, even with the right jwtSecret, and the browser returns to the login page.
  zh: 成员集群的 `accessTokenMaxAge` 必须为 0，否则即使 jwtSecret 正确，它也会拒绝非自己签发的令牌，浏览器会跳回登录页。
steps:
- en: "On the member, set `multicluster.clusterRole: member`, and the installer writes that 0. When it has finished, restart ks-apiserver."
  zh: "在成员集群上设置 `multicluster.clusterRole: member`，安装器就会写入这个 0。等它完成后重启 ks-apiserver。"
- en: "Or, on the member only, set `accessTokenMaxAge: 0` in the kubesphere-config ConfigMap and restart ks-apiserver. The next installer run can undo that."
  zh: "或者只在成员集群上，把 kubesphere-config ConfigMap 中的 `accessTokenMaxAge` 设为 0 并重启 ks-apiserver。安装器下次运行可能撤销它。"
signatures:
- {text: "token not found in cache", weight: 0.85, needs: ["member", "multicluster", "multi-cluster", "成员集群", "多集群"]}
- {text: "token not found in cache", weight: 0.45}
cues:
- {words: "$multicluster + jwtsecret + same|identical|相同 + $login|session|会话", weight: 0.82}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "token not found in cache on the member"
  - "same jwtSecret but still logged out"
  - "member keeps redirecting to login"
  - "host lost access to a member"
  - "accessTokenMaxAge on a member"
  - "the secrets match on both sides yet the member answers 401"
  - "the member's ks-apiserver cannot find my token"
  - "accessTokenMaxAge on the member is not zero"
  - "the member rejects the host's tokens although the secrets match"
  - "members cannot be opened since the token lifetime was changed"
  zh:
  - "成员集群 token not found in cache"
  - "jwtSecret 相同还是被登出"
  - "成员集群反复跳登录"
  - "主集群访问不了成员集群"
  - "成员集群的 accessTokenMaxAge"
  - "两边 jwtSecret 一样还是跳登录"
  - "成员集群日志报 token not found in cache"
  - "密钥核对过了，访问子集群仍然 401"
  - "accessTokenMaxAge 没设成 0"
causes: [member-cluster-not-ready]
questions:
- ask: {en: "Is the member's accessTokenMaxAge something other than 0?", zh: "成员集群的 accessTokenMaxAge 是否不为 0？"}
commands:
- run: kubectl get cm -n kubesphere-system kubesphere-config -o jsonpath='{.data.kubesphere\.yaml}' | grep accessTokenMaxAge
  purpose: {en: "Check on the member", zh: "在成员集群上检查"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: 0.", zh: "正常：0。"}
- run: "kubectl -n kubesphere-system patch clusterconfiguration ks-installer --type merge -p '{\"spec\":{\"multicluster\":{\"clusterRole\":\"member\"}}}'"
  purpose: {en: "Set the role, on the member only", zh: "只在成员集群上设置角色"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/multi-cluster-management/host-cluster-access-member-cluster.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/config/templates/kubesphere-config.yaml.j2
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/templates/kubesphere-config.yaml
examples:
  match:
  - "member cluster log:\nE0305 03:46:42.105759 1 authentication.go:60] Unable to authenticate the request due to error: token not found in cache"
  - "KubeSphere 成员集群的 jwtSecret 相同，还是要重新登录"
