id: log-store-unavailable
kind: incident
stage: components
certainty: likely
title:
  en: Elasticsearch or OpenSearch is not available
  zh: Elasticsearch 或 OpenSearch 不可用
explanation:
  en: Logs, events and audit records all go to one store. Searches fail or hang while its pods are down or red, or the external address is wrong. New records stop when its volume fills.
  zh: 日志、事件和审计记录都写入同一个存储。它的 Pod 异常、集群状态为 red 或外部地址填错时，查询就会报错或卡住；存储卷写满后则不再有新记录。
steps:
- en: "Get the store's pods running and their claims bound. For an external store, correct its host and port in the extension's configuration (4.x) or the ClusterConfiguration (3.x)."
  zh: "让存储的 Pod 运行起来、PVC 完成绑定。使用外部存储时，请在扩展组件的配置（4.x）或 ClusterConfiguration（3.x）中改正主机和端口。"
- en: "If only recent logs are missing, enlarge the volume. Shortening `logMaxAge` also frees space, by deleting older records for good. On 3.4 it applies only after you remove `status.opensearch` and `status.es`."
  zh: "如果只是缺少最近的日志，请扩容存储卷。调小 `logMaxAge` 也能腾出空间，但较早的记录会被永久删除。在 3.4 中，删除 `status.opensearch` 和 `status.es` 后该修改才会生效。"
signatures:
- {text: "lookup elasticsearch-logging-data", weight: 0.75, not_near: ["Failed to init storage factory"]}
- {text: "lookup opensearch-cluster-data", weight: 0.75, not_near: ["Failed to init storage factory"]}
- {text: ":9200: connect: connection refused", weight: 0.65, generic: true}
- {text: "master_not_discovered_exception", weight: 0.7, generic: true}
- {text: "index read-only / allow delete", weight: 0.7, generic: true}
- {text: "task logging status is failed", weight: 0.55}
- {pod: elasticsearch-logging, weight: 0.5}
- {pod: opensearch-cluster, weight: 0.5}
- {text: "please check elasticsearch status", weight: 0.72}
- {text: "OpenSearch Security not initialized", weight: 0.72, generic: true}
- {text: "Not yet initialized (you may need to run securityadmin)", weight: 0.65, generic: true}
- {text: "no Elasticsearch node available", weight: 0.7, generic: true, not_near: ["jaeger"]}
- {text: "Task 'logging' failed", weight: 0.55}
- {text: "UnknownHostException: elasticsearch-logging-discovery", weight: 0.65}
- {text: "failed to obtain node locks", weight: 0.72, needs: ["elasticsearch-logging", "opensearch-cluster", "kubesphere-logging-system"]}
- {text: "cluster-manager not discovered yet", weight: 0.65, needs: ["opensearch-cluster", "kubesphere"]}
- {text: "master not discovered yet", weight: 0.6, needs: ["elasticsearch-logging", "kubesphere"]}
- {text: "maximum shards open", weight: 0.6, generic: true}
- {text: "all shards failed", weight: 0.55, generic: true}
- {text: "failed to flush chunk", weight: 0.5, near: ["output=es", "output=opensearch"]}
- {text: "FAILED - RETRYING: KubeSphere | Deploying elasticsearch", weight: 0.6}
- {text: "FAILED - RETRYING: KubeSphere | Deploying opensearch", weight: 0.6}
- {text: "FAILED - RETRYING: ks-logging |", weight: 0.5}
- {text: "org.elasticsearch.bootstrap.StartupException", weight: 0.5, generic: true, not_near: ["AccessDeniedException", "sonar"]}
- {text: "es_rejected_execution_exception", weight: 0.5, generic: true, not_near: ["AccessDeniedException", "sonar"]}
- {text: "OpenSearch did not exit normally", weight: 0.55, generic: true, not_near: ["AccessDeniedException", "sonar"]}
- {text: "because \"anyController\" is null", weight: 0.55, needs: ["elasticsearch-logging", "opensearch-cluster"]}
cues:
- {words: "elasticsearch|opensearch|elasticsearch-logging + $crash|$pending|$not-ready", weight: 0.62}
- {words: "log search|log query|日志查询|日志检索 + $fail|$stuck|internal server error", weight: 0.65}
- {words: "opensearch|elasticsearch + $fail + $extension|9200 + !jaeger + !sonarqube + !401", weight: 0.55}
- {words: "今天没有日志|没有日志记录|no log record + 工具箱|toolbox|$kubesphere", weight: 0.75}
- {words: "日志查询|log search|log query + $stuck|internal server error|内部服务器错误", weight: 0.75}
phrasings:
  en:
  - "log search gives Internal Server Error"
  - "elasticsearch-logging pods do not start"
  - "opensearch is not ready after enabling logging"
  - "the log page loads forever"
  - "no logs since yesterday"
  - "audit and event search return 500"
  - "opensearch-cluster-data stays in Init"
  - "the toolbox says it cannot connect to port 9200"
  - "OpenSearch pods never become ready"
  - "log, event and audit searches all return an error"
  - "OpenSearch is installed but port 9200 does not work"
  - "fluent-bit cannot flush to Elasticsearch"
  zh:
  - "日志查询报 Internal Server Error"
  - "elasticsearch-logging 起不来"
  - "开启日志后 opensearch 未就绪"
  - "日志页面一直加载"
  - "从昨天起就没有日志了"
  - "工具箱查日志报 500"
  - "审计日志和事件查询都打不开"
  - "elasticsearch-logging-data 一直起不来"
  - "es 集群状态 red，9200 连不上"
  - "OpenSearch 装完用不了，9200 不通"
  - "日志、事件、审计查询都报错"
  - "fluent-bit 写不进 elasticsearch"
  - "控制台查日志很久然后超时"
  - "工具箱显示今天没有日志记录"
  - "日志查询页面加载时卡住"
causes: [pod-crash-loop, installer-task-failed]
see_also: [howto-log-store]
questions:
- ask: {en: "Is an Elasticsearch or OpenSearch pod not ready?", zh: "是否有 Elasticsearch 或 OpenSearch 的 Pod 未就绪？"}
commands:
- run: kubectl -n kubesphere-logging-system get pod,pvc
  purpose: {en: "Check the log store", zh: "检查日志存储"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: Running and Bound.", zh: "正常：Running 且 Bound。"}
  step: 1
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/observability/logging.md
- https://github.com/kubesphere/kubesphere/issues/4529
- https://github.com/kubesphere/kubesphere/issues/6194
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/zh/docs/v3.4/faq/observability/logging.md
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/common/tasks/common-install.yaml
examples:
  match:
  - "Get \"http://opensearch-cluster-data.kubesphere-logging-system.svc:9200/\": dial tcp: lookup opensearch-cluster-data.kubesphere-logging-system.svc on 169.254.25.10:53: no such host"
  - 开启日志后 elasticsearch-logging 的 pod 起不来
