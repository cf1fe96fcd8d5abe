id: devops-token-invalid
kind: incident
stage: components
certainty: likely
title:
  en: "Jenkins rejects the token that KubeSphere uses"
  zh: "Jenkins 拒绝了 KubeSphere 使用的令牌"
explanation:
  en: "KubeSphere calls Jenkins with a token that the installer generates. The first 3.3.2 installer image generated an incomplete one, so pipelines stay \"not running\", often for everyone but admin. Maintainers rebuilt that image."
  zh: "KubeSphere 用安装器生成的令牌调用 Jenkins。最初发布的 3.3.2 安装器镜像生成的令牌不完整，导致流水线一直“未运行”，常见表现是只有 admin 能执行。维护者后来重新构建了该镜像。"
steps:
- en: "On 3.3.2, regenerate the token as the maintainers' forum post, linked from the sources, describes. A new install should pull the installer image afresh."
  zh: "3.3.2 请按来源中维护者给出的论坛帖子重新生成令牌。全新安装时请重新拉取安装器镜像。"
- en: "Do not give Jenkins' anonymous users the admin role to get round it."
  zh: "不要用给 Jenkins 匿名用户授予 admin 角色的办法绕过。"
signatures:
- {text: "devops-jenkins.kubesphere-devops-system<name>role-strategy <...> 401", weight: 0.78}
- {text: "401 Unauthorized", weight: 0.65, near: [devops-jenkins, ks-jenkins]}
cues:
- {words: "pipeline|流水线 + not running|not-running|未运行 + admin|3.3.2|401", weight: 0.72}
- {words: "jenkins + 401 + $kubesphere|ks-controller-manager|devops", weight: 0.6}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "pipelines stay not running after I enabled DevOps"
  - "only admin can run a pipeline"
  - "ks-controller-manager gets 401 from Jenkins"
  - "clicking run does nothing on 3.3.2"
  - "other users' pipelines never start"
  - "Jenkins says unauthorized to KubeSphere"
  - "the devops token is wrong"
  - "the pipeline run has no status"
  zh:
  - "开启 DevOps 后流水线一直未运行"
  - "只有 admin 能执行流水线"
  - "ks-controller-manager 访问 Jenkins 报 401"
  - "3.3.2 点运行流水线没反应"
  - "普通用户的流水线不执行"
  - "Jenkins 对 KubeSphere 返回未授权"
  - "devops 的 token 不对"
  - "流水线运行记录没有状态"
checks:
- {use: ks-controller-log}
questions:
- ask: {en: "Does the log show 401 from Jenkins?", zh: "日志中是否有 Jenkins 返回的 401？"}
commands:
- run: "kubectl -n kubesphere-system logs deploy/ks-controller-manager --tail=500 | grep -i jenkins | tail -n 5"
  purpose: {en: "Look for rejected calls", zh: "查找被拒绝的请求"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: lines that end in 401.", zh: "异常：有以 401 结尾的行。"}
sources:
- https://github.com/kubesphere/kubesphere/issues/5738
- https://github.com/kubesphere/kubesphere/issues/5684
examples:
  match:
  - "3.3.2 上只有 admin 能跑流水线，其他用户一直是未运行"
