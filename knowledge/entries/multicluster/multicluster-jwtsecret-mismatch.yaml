id: multicluster-jwtsecret-mismatch
kind: incident
stage: multicluster
certainty: confirmed
title:
  en: Host and member have different jwtSecret values
  zh: 主集群和成员集群的 jwtSecret 不一致
explanation:
  en: The member checks the host's login tokens with its own `jwtSecret`. If they differ, the import is refused, or opening the member sends you back to the login page.
  zh: 成员集群用自己的 `jwtSecret` 校验主集群签发的令牌。两者不一致时，导入会被拒绝，或一打开成员集群就跳回登录页。
steps:
- en: "On 4.x the host sets `authentication.issuer.jwtSecret` as it installs the member's ks-core. Give that value the host's secret again. Do not paste it in chat."
  zh: "4.x 的主集群在安装成员集群的 ks-core 时会设置 `authentication.issuer.jwtSecret`。请把该值重新设为主集群的密钥。不要把它贴到聊天中。"
  skip_when: "kubesphere < 4"
- en: "Copy the host's value to `authentication.jwtSecret` in the member's ClusterConfiguration, and wait for the installer. Do not paste it in chat."
  zh: "把主集群的值复制到成员集群 ClusterConfiguration 的 `authentication.jwtSecret`，等安装器完成。不要把它贴到聊天中。"
  tried: "jwtsecret + same|identical|相同|一样"
  skip_when: "kubesphere >= 4"
signatures:
- {text: "hostcluster Jwt is not equal to member cluster jwt", weight: 0.95}
- {text: "signature is invalid", weight: 0.7, needs: ["member", "multicluster", "成员集群"]}
- {text: "jwt: failed to parse token: signature is invalid", weight: 0.5}
- {text: "Unable to authenticate the request due to error: signature is invalid", weight: 0.6}
- {text: "logged in elsewhere", weight: 0.62, needs: ["member", "imported", "成员集群", "导入", "adding a cluster", "added a cluster", "添加集群", "纳管", "多集群", "multi-cluster"]}
- {text: "其他地方登录", weight: 0.62, needs: ["member", "imported", "成员集群", "导入", "adding a cluster", "added a cluster", "添加集群", "纳管", "多集群", "multi-cluster"]}
- {text: "其它地方登录", weight: 0.62, needs: ["member", "imported", "成员集群", "导入", "adding a cluster", "added a cluster", "添加集群", "纳管", "多集群", "multi-cluster"]}
cues:
- {words: "$multicluster + session|log in again|logged out|login page|会话|重新登录|登录页", weight: 0.78}
- {words: "jwtsecret|jwt + $mismatch", weight: 0.8}
- {words: "导入的集群|导入集群|添加的集群|imported cluster|added cluster|member + 会话|重新登录|登录页|session|log in again|logged out", weight: 0.85}
- {words: "adding a cluster|added a cluster|添加集群|切换集群 + logged out|log in again|会话|重新登录", weight: 0.8}
phrasings:
  en:
  - "opening an imported cluster says the session timed out"
  - "member cluster logs me out"
  - "session timeout on the member"
  - "jwt is not equal"
  - "401 from the member cluster"
  - "sent to the login page when switching cluster"
  - "clicking into the member throws me out to the sign-in page"
  - "the member logs signature is invalid"
  - "only the imported cluster returns 401"
  - "adding a cluster logs me out"
  - "switching to the member says I am logged in elsewhere"
  - "opening a member gives 401 since the host was reinstalled"
  - "the signing secret differs between host and member"
  zh:
  - "一打开导入的集群就提示会话超时"
  - "进入成员集群就被登出"
  - "成员集群提示会话超时"
  - "jwtSecret 不一致"
  - "成员集群返回 401"
  - "切换集群跳到登录页"
  - "一点成员集群就被踢回登录页"
  - "子集群日志提示签名无效"
  - "导入时提示 jwt 密钥不一致"
  - "主集群正常，切到 member 就会话超时"
  - "添加集群后就被登出"
  - "切到成员集群就提示在别处登录"
causes: [member-cluster-not-ready, session-ends-at-once]
see_also: [member-token-not-in-cache]
questions:
- ask: {en: "Was the member set up without copying the host's jwtSecret, or was the host reinstalled since?", zh: "成员集群安装时是否没有复制主集群的 jwtSecret，或者主集群之后重装过？"}
commands:
- run: kubectl get cm -n kubesphere-system kubesphere-config -o jsonpath='{.data.kubesphere\.yaml}' | grep jwtSecret | tr -d ' "' | sha256sum
  purpose: {en: "Compare on both clusters without showing the secret", zh: "在两个集群上比较，不显示密钥本身"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: the same hash.", zh: "正常：哈希相同。"}
- run: "kubectl -n kubesphere-system edit clusterconfiguration ks-installer"
  purpose: {en: "Set the secret on the member", zh: "在成员集群上设置密钥"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 2
sources:
- https://github.com/kubesphere/kubesphere/issues/2406
- https://github.com/kubesphere/kubesphere/blob/v3.4.1/pkg/kapis/cluster/v1alpha1/handler.go
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/multicluster-management/enable-multicluster/agent-connection.md
- https://github.com/kubesphere/kubesphere/issues/5344
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/pkg/controller/cluster/helper.go
examples:
  match:
  - "failed to validate member cluster configuration, err: hostcluster Jwt is not equal to member cluster jwt, please edit the member cluster cluster config"
  - "KubeSphere 一点进成员集群就提示会话超时"
