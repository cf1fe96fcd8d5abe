id: max-map-count-too-low
kind: incident
stage: components
certainty: confirmed
title:
  en: "The node's `vm.max_map_count` is too low for the log store"
  zh: "节点的 `vm.max_map_count` 太小，日志存储无法启动"
explanation:
  en: "OpenSearch and Elasticsearch refuse to start below 262144. KubeKey sets that on its nodes, but many systems default to 65530."
  zh: "该值低于 262144 时，OpenSearch 和 Elasticsearch 会拒绝启动。KubeKey 会在它安装的节点上设置，但很多系统默认只有 65530。"
steps:
- en: "Raise it on every node that may run the log store. The pod recovers at its next restart."
  zh: "在所有可能运行日志存储的节点上调大该值。Pod 下次重启后即可恢复。"
signatures:
- {text: "vm.max_map_count <name> is too low", weight: 0.92, generic: true}
phrasings:
  en:
  - "opensearch fails its bootstrap check on max_map_count"
  - "max virtual memory areas is too low"
  - "elasticsearch wants 262144"
  zh:
  - "opensearch 因 max_map_count 启动检查失败"
  - "虚拟内存区域数量太小"
  - "elasticsearch 要求 262144"
causes: [log-store-unavailable, pod-crash-loop]
checks:
- {use: "map-count", suggests: ["low"], refutes: ["enough"]}
commands:
- run: "echo 'vm.max_map_count=262144' | sudo tee /etc/sysctl.d/99-zz-map-count.conf && sudo sysctl -p /etc/sysctl.d/99-zz-map-count.conf"
  purpose: {en: "Raise the limit", zh: "调大上限"}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/opensearch-project/helm-charts/issues/348
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/native/init/templates/init-os.sh
examples:
  match:
  - "kubectl logs opensearch-cluster-data-0\nERROR: [1] bootstrap checks failed\n[1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]"
