id: log-store-rejects-login
kind: incident
stage: components
certainty: likely
title:
  en: "OpenSearch rejects KubeSphere's username or password"
  zh: "OpenSearch 拒绝了 KubeSphere 的用户名或密码"
explanation:
  en: "ks-apiserver queries logs, events and audit records with the credentials in kubesphere-config. On 3.4, users get 401 when these differ from what OpenSearch really accepts, typically after setting their own under `basicAuth`."
  zh: "ks-apiserver 使用 kubesphere-config 中的凭据查询日志、事件和审计记录。在 3.4 中，这些凭据与 OpenSearch 实际接受的不一致时会返回 401，多见于自定义了 `basicAuth` 之后。"
steps:
- en: "Set `basicAuth` in the ClusterConfiguration, and under logging, events and auditing in kubesphere-config, to an account that works in OpenSearch."
  zh: "把 ClusterConfiguration 中，以及 kubesphere-config 的 logging、events 和 auditing 下的 `basicAuth`，都改成能登录 OpenSearch 的账号。"
  skip_when: "kubesphere >= 4"
- en: "Set the login in the extension's configuration to an account that works in OpenSearch."
  zh: "把扩展组件配置中的账号改成能登录 OpenSearch 的账号。"
  skip_when: "kubesphere < 4"
signatures:
- {text: "401 Unauthorized", weight: 0.75, near: [opensearch-cluster, elasticsearch-logging]}
- {text: "Authentication finally failed for", weight: 0.72, needs: [kubesphere, opensearch-cluster]}
- {text: "Authentication finally failed for", weight: 0.65, generic: true}
- {text: "security_exception <name> unable to authenticate user", weight: 0.8, generic: true}
- {text: "security_exception <name> missing authentication credentials", weight: 0.65, generic: true}
cues:
- {words: "opensearch|elasticsearch + 401|$unauthorized + $kubesphere|toolbox|工具箱|日志查询|log search", weight: 0.75}
- {words: "opensearch|elasticsearch + $password + $unauthorized|401|授权失败", weight: 0.8}
- {words: "opensearch|elasticsearch + $password + $change|rotate|改了 + authentication|认证|$fail + $console|$kubesphere", weight: 0.65}
- {words: "opensearch|elasticsearch + $password|凭据|basicauth + 不起作用|不生效|没生效|no effect|ignored|still the default|还是默认", weight: 0.75}
phrasings:
  en:
  - "log search returns 401"
  - "the toolbox says unauthorized for events"
  - "I changed the OpenSearch password and log queries fail"
  - "audit search is not authorized"
  - "my own basicAuth for opensearch does not work"
  - "401 Authorization from the logging component"
  - "KubeSphere cannot log in to OpenSearch"
  - "event search fails with an auth error"
  - "log and audit searches say unauthorized since I changed the OpenSearch password"
  - "log queries fail since the OpenSearch password was changed"
  - "OpenSearch keeps its default password although basicAuth sets another"
  - "the external Elasticsearch says unable to authenticate user"
  zh:
  - "日志查询返回 401"
  - "工具箱查事件提示未授权"
  - "改了 OpenSearch 密码后查不了日志"
  - "审计日志查询授权失败"
  - "自定义 opensearch 的 basicAuth 不生效"
  - "日志组件报 401 Authorization"
  - "KubeSphere 登录不了 OpenSearch"
  - "事件查询报认证失败"
  - "改了 opensearch 的密码后查日志提示认证失败"
  - "改了 opensearch 密码后审计和日志查不了"
  - "basicAuth 里设置的 opensearch 凭据不起作用"
  - "外部 Elasticsearch 的账号密码认证不通过"
causes: [log-store-unavailable]
questions:
- ask: {en: "Did you set your own OpenSearch username or password?", zh: "是否自定义过 OpenSearch 的用户名或密码？"}
commands:
- run: "kubectl -n kubesphere-system get cm kubesphere-config -o jsonpath='{.data.kubesphere\\.yaml}' | grep -E '^(logging|events|auditing):|basicAuth|username'"
  purpose: {en: "See which account is used", zh: "查看所用的账户"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: basicAuth is True, with a user that OpenSearch has.", zh: "正常：basicAuth 为 True，且用户在 OpenSearch 中存在。"}
  skip_when: "kubesphere >= 4"
sources:
- https://github.com/kubesphere/kubesphere/issues/6004
- https://github.com/kubesphere/kubesphere/issues/5996
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
examples:
  match:
  - "修改 opensearch 密码后，工具箱的日志查询报 401"
