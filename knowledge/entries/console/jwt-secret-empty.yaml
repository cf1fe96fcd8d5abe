id: jwt-secret-empty
kind: incident
stage: console
certainty: likely
title:
  en: "ks-apiserver's configuration has no JWT secret"
  zh: "ks-apiserver 的配置中没有 JWT 密钥"
explanation:
  en: "ks-apiserver will not start without `jwtSecret` in the kubesphere-config ConfigMap. The installer writes it there; an interrupted install or upgrade can leave it empty."
  zh: "kubesphere-config 这个 ConfigMap 中没有 `jwtSecret` 时，ks-apiserver 拒绝启动。该值由安装器写入，安装或升级中断后可能为空。"
steps:
- en: "Upgrade the ks-core release with `authentication.issuer.jwtSecret` set in its values. A member cluster must use the host's value."
  zh: "在 values 中设置 `authentication.issuer.jwtSecret` 后升级 ks-core。成员集群必须使用主集群的值。"
  skip_when: "kubesphere < 4"
- en: "Run the installer again so that it rewrites the ConfigMap, then restart ks-apiserver. A member cluster must use the host's value."
  zh: "重新运行安装器以重写该 ConfigMap，再重启 ks-apiserver。成员集群必须使用主集群的值。"
  skip_when: "kubesphere >= 4"
- en: "If you run ks-apiserver outside the cluster, give it the ConfigMap's kubesphere.yaml."
  zh: "如果是在集群外运行 ks-apiserver，需要把该 ConfigMap 中的 kubesphere.yaml 提供给它。"
signatures:
- {text: "JWT secret MUST not be empty", weight: 0.95}
- {text: "jwt secret is empty", weight: 0.8, generic: true}
cues:
- {words: "jwt|jwtsecret + $empty|must not be empty + ks-apiserver|$kubesphere", weight: 0.78}
phrasings:
  en:
  - "ks-apiserver exits saying the JWT secret is empty"
  - "jwtSecret is blank in kubesphere-config"
  - "after the upgrade the API server wants a JWT secret"
  - "command failed JWT secret"
  - "ks-apiserver crashes on a missing jwt key"
  - "the chart install complains of the JWT secret"
  - "no jwtSecret was generated"
  - "running ks-apiserver locally fails on the JWT secret"
  - "ks-apiserver exits because the JWT signing key is missing"
  - "authentication options are invalid, no signing secret is set"
  zh:
  - "ks-apiserver 报 JWT secret 为空后退出"
  - "kubesphere-config 里 jwtSecret 是空的"
  - "升级后 apiserver 提示缺少 JWT 密钥"
  - "command failed JWT secret"
  - "ks-apiserver 因为没有 jwt 密钥崩溃"
  - "chart 安装一直报 JWT secret 的错"
  - "没有生成 jwtSecret"
  - "本地运行 ks-apiserver 报 JWT secret 为空"
causes: [ks-apiserver-down, login-failed, pod-crash-loop, ks-core-pods-not-ready]
checks:
- {use: ks-apiserver-log}
questions:
- ask: {en: "Did it start after an upgrade or an interrupted install?", zh: "是否在升级或安装中断之后出现？"}
commands:
- run: "kubectl -n kubesphere-system get cm kubesphere-config -o jsonpath='{.data.kubesphere\\.yaml}' | grep -cE 'jwtSecret: \"?[^\" ]'"
  purpose: {en: "Check for a secret without printing it", zh: "检查密钥是否存在（不显示内容）"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: 1. Bad: 0.", zh: "正常：1。异常：0。"}
- run: "helm -n kubesphere-system upgrade ks-core ${CHART} --version ${INSTALLED_CHART_VERSION} --reuse-values -f ${VALUES}"
  purpose: {en: "Apply the values, with the chart that you installed", zh: "用安装时的 chart 应用 values"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere < 4"
  step: 1
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix (KubeSphere 3.x)", zh: "修复后重新运行安装器（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 2
sources:
- https://github.com/kubesphere/kubesphere/issues/5376
- https://github.com/kubesphere/kubesphere/issues/4729
- https://github.com/kubesphere/kubesphere/issues/6023
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/values.yaml
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "Error: JWT secret MUST not be empty"
