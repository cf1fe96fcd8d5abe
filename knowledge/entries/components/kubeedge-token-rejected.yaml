id: kubeedge-token-rejected
kind: incident
stage: components
certainty: likely
title:
  en: "The edge node's join token is expired or does not match"
  zh: "边缘节点的加入令牌已过期或不匹配"
explanation:
  en: "The token in the join command expires, and it holds a hash of CloudCore's CA. EdgeCore gets no certificate with an old token, or with one made for another CA."
  zh: "加入命令中的令牌有有效期，并且包含 CloudCore 的 CA 哈希。令牌过旧或属于另一个 CA 时，EdgeCore 拿不到证书。"
steps:
- en: "Get a new token with `keadm gettoken`, and join with it."
  zh: "用 `keadm gettoken` 获取新令牌，再重新加入。"
- en: "If the new one has expired too, restart CloudCore and get another, as one user did."
  zh: "如果新令牌也已过期，重启 CloudCore 后再获取；有用户这样解决过。"
signatures:
- {text: "token validation failure", weight: 0.88, near: ["cloudcore", "edgecore", "edge cert"]}
- {text: "failed to validate CA certificate. tokenCAhash", weight: 0.88}
cues:
- {words: "keadm|edgecore|kubeedge|edge node|边缘节点 + token|令牌 + $expired|invalid|无效|401", weight: 0.65}
phrasings:
  en:
  - "keadm says the token is expired"
  - "the keadm token is rejected as invalid"
  - "cloudcore answers 401 to the token"
  - "the CA hash in the token differs"
  - "an old keadm token no longer works"
  - "edgecore token validation fails"
  - "tokenCAhash does not match"
  - "keadm gettoken returns an expired token"
  zh:
  - "keadm 提示 token 过期"
  - "edgecore 的 token 校验不通过"
  - "cloudcore 对令牌返回 401"
  - "边缘令牌里的 CA 哈希不一致"
  - "以前的 keadm token 不能用了"
  - "边缘节点令牌无效"
  - "tokenCAhash 对不上"
  - "kubeedge 的 token 失效"
questions:
- ask: {en: "Is the join command an old one, or was CloudCore reinstalled since?", zh: "加入命令是否是很早以前生成的，或者之后重装过 CloudCore？"}
commands:
- run: "sudo journalctl -u edgecore -n 30 --no-pager"
  purpose: {en: "Read EdgeCore's log", zh: "查看 EdgeCore 日志"}
  where: failing-node
  risk: read-only
  expect: {en: "Bad: \"Token is expired\", or two different CA hashes.", zh: "异常：出现 “Token is expired”，或两个不同的 CA 哈希。"}
- run: "keadm gettoken"
  purpose: {en: "Print a new token; keep it private", zh: "输出新令牌；请勿外传"}
  where: control-plane
  risk: read-only
  step: 1
- run: "kubectl -n kubeedge rollout restart deploy/cloudcore"
  purpose: {en: "Restart CloudCore", zh: "重启 CloudCore"}
  where: control-plane
  risk: changes
  step: 2
sources:
- https://github.com/kubeedge/kubeedge/issues/2779
- https://github.com/kubeedge/edgemesh/issues/112
- https://github.com/kubeedge/kubeedge/issues/5826
- https://github.com/kubeedge/kubeedge/issues/2051
examples:
  match:
  - "edgecore[2883]: failed to get edge certificate from the cloudcore, error: failed to call http, code: 401, message: token validation failure, err: Token is expired"
  - "边缘节点 keadm join 提示 token 过期"
