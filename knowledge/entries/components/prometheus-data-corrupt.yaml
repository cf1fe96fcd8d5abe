id: prometheus-data-corrupt
kind: incident
stage: components
certainty: confirmed
title:
  en: Prometheus cannot open its stored data
  zh: Prometheus 无法打开已有数据
explanation:
  en: A block or log segment on its volume is damaged, so Prometheus exits at start. Only the metrics in that part are lost if you take it away.
  zh: 存储卷上的某个数据块或日志段已损坏，Prometheus 一启动就退出。移走这一部分只会丢失其中的监控数据。
steps:
- en: Move the block directory named in the error out of Prometheus's volume, and let the pod restart. If it names a WAL file, move the whole wal directory, which loses the latest hours.
  zh: 把报错中指出的数据块目录移出 Prometheus 的存储卷，然后等 Pod 重启。如果报的是 WAL 文件，则移走整个 wal 目录，这会丢失最近几小时的数据。
signatures:
- {text: "opening storage failed", weight: 0.82, generic: true, not_near: ["permission denied", "no space left", "lock DB directory"]}
- {text: "meta.json: no such file or directory", weight: 0.8, near: [prometheus], generic: true}
- {text: "corruption in segment", weight: 0.72, near: ["/prometheus/"]}
cues:
- {words: "prometheus + corrupt|损坏|$reboot + $crash", weight: 0.65}
phrasings:
  en:
  - "prometheus opening storage failed"
  - "prometheus crashes after a power cut"
  - "meta.json is missing in a block"
  - "prometheus data is corrupt"
  - "prometheus-k8s-0 exits at start"
  - "prometheus-k8s exits while replaying the WAL"
  - "tsdb reports an invalid magic number"
  - "Prometheus logs out of sequence m-mapped chunk"
  zh:
  - "prometheus 报 opening storage failed"
  - "断电后 prometheus 起不来"
  - "数据块缺少 meta.json"
  - "prometheus 数据损坏"
  - "prometheus-k8s-0 启动就退出"
  - "断电后 prometheus-k8s-0 起不来"
  - "prometheus 回放 wal 时退出"
  - "tsdb 的块读不出来"
  - "监控 Pod 报 opening storage failed"
causes: [monitoring-no-data, pod-crash-loop]
checks:
- {use: pod-logs}
questions:
- ask: {en: "Does Prometheus's log name a block or WAL file?", zh: "Prometheus 的日志是否提到某个 block 或 WAL 文件？"}
commands:
- run: kubectl -n kubesphere-monitoring-system logs prometheus-k8s-0 -c prometheus --tail=5
  purpose: {en: "Find the damaged part", zh: "找出损坏的部分"}
  where: control-plane
  risk: read-only
  expect: {en: "The last line gives its path.", zh: "最后一行会给出路径。"}
  step: 1
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/observability/monitoring.md
- https://github.com/prometheus/prometheus/blob/v2.26.0/docs/storage.md
examples:
  match:
  - "kubectl logs prometheus-k8s-0 -n kubesphere-monitoring-system\nlevel=error err=\"opening storage failed: block dir: open /prometheus/01HX/meta.json: no such file or directory\""
  - 断电后 KubeSphere 的 prometheus 起不来，数据好像损坏了
