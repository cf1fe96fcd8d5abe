id: jaeger-elasticsearch-missing
kind: incident
stage: components
certainty: likely
title:
  en: Jaeger cannot reach its Elasticsearch
  zh: Jaeger 连不上 Elasticsearch
explanation:
  en: The service mesh keeps traces in the logging system's store. If logging is off, or you use an external Elasticsearch, Jaeger may still point at the built-in address, and its collector and query pods crash.
  zh: 服务网格把链路数据保存在日志系统的存储中。没有开启日志，或使用外部 Elasticsearch 时，Jaeger 可能仍指向内置地址，collector 和 query 因此反复崩溃。
steps:
- en: Enable logging, or set `server-urls` in the Jaeger resource to your Elasticsearch.
  zh: 开启日志组件，或把 Jaeger 资源中的 `server-urls` 改为你的 Elasticsearch 地址。
signatures:
- {text: "failed to create primary Elasticsearch client", weight: 0.9, generic: true}
- {text: "Failed to init storage factory", weight: 0.7, generic: true}
- {pod: jaeger-collector, status: [CrashLoopBackOff, Error], weight: 0.6}
- {pod: jaeger-query, status: [CrashLoopBackOff, Error], weight: 0.5}
cues:
- {words: "jaeger|jaeger-collector|jaeger-query + $crash|elasticsearch|es", weight: 0.55}
- {words: "jaeger|jaeger-collector|jaeger-query + elasticsearch|es|opensearch + $crash|$fail|$unreachable", weight: 0.72}
phrasings:
  en:
  - "jaeger-collector and jaeger-query crash"
  - "tracing does not work with external elasticsearch"
  - "jaeger fails to init storage"
  - "istio pods are unhealthy without logging"
  - "no Elasticsearch node available for jaeger"
  - "the Tracing tab errors after I enabled only the mesh"
  - "jaeger pods say no Elasticsearch node available"
  - "jaeger-es-index-cleaner jobs keep failing"
  zh:
  - "jaeger-collector 和 jaeger-query 起不来"
  - "外接 es 后链路追踪不可用"
  - "jaeger 初始化存储失败"
  - "没开日志时 istio 有组件异常"
  - "jaeger 连不上 es"
  - "只开了服务网格没开日志，jaeger 起不来"
  - "链路追踪页面报错"
  - "用外部 es 后 jaeger-query 反复重启"
  - "istio-system 里 jaeger-collector 连不上 es"
causes: [pod-crash-loop]
questions:
- ask: {en: "Is logging off, or Elasticsearch external?", zh: "是否没有开启日志，或使用了外部 Elasticsearch？"}
commands:
- run: kubectl -n istio-system get jaeger -o yaml | grep server-urls
  purpose: {en: "See where Jaeger points", zh: "查看 Jaeger 指向的地址"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: a service that does not exist.", zh: "异常：指向不存在的服务。"}
- run: kubectl -n istio-system edit jaeger
  purpose: {en: "Correct the address", zh: "修改地址"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/1658
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/observability/logging.md
examples:
  match:
  - "kubectl logs jaeger-query-5f7c -n istio-system\n{\"level\":\"fatal\",\"msg\":\"Failed to init storage factory\",\"error\":\"failed to create primary Elasticsearch client: health check timeout\"}"
  - The jaeger-collector pod crashes in istio-system
