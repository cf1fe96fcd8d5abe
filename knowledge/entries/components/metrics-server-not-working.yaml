id: metrics-server-not-working
kind: incident
stage: components
certainty: likely
title:
  en: metrics-server is absent or cannot read the kubelets
  zh: metrics-server 未安装或无法读取 kubelet
explanation:
  en: kubectl top and autoscaling need metrics-server, which KubeSphere leaves off by default. Once on, it must reach every kubelet on port 10250 and trust its certificate.
  zh: kubectl top 和自动伸缩依赖 metrics-server，而 KubeSphere 默认不开启它。开启后，它必须能访问每个 kubelet 的 10250 端口并信任其证书。
steps:
- en: "If the cluster has no metrics-server, install it separately: 4.x has no switch for it."
  zh: "如果集群中没有 metrics-server，请单独安装：4.x 没有对应的开关。"
  skip_when: "kubesphere < 4"
- en: "If the cluster has no metrics-server yet, enable `metrics_server`."
  zh: "如果集群中还没有 metrics-server，请启用 `metrics_server`。"
  skip_when: "kubesphere >= 4"
- en: If it is not ready, read its log. Open 10250 for timeouts; for x509 errors, give the kubelets serving certificates signed by the cluster's CA.
  zh: 如果它未就绪，查看日志：超时就放行 10250；x509 报错则为 kubelet 配置由集群 CA 签发的服务端证书。
signatures:
- {text: "unable to handle the request (get nodes.metrics.k8s.io)", weight: 0.75}
- {text: "unable to handle the request (get pods.metrics.k8s.io)", weight: 0.75}
- {text: "unable to fully scrape metrics", weight: 0.75}
- {text: "Failed to scrape node", weight: 0.75}
- {text: "FAILED - RETRYING: Metrics-Server | Waitting", weight: 0.7, unless: ["Welcome to KubeSphere"]}
- {text: "FAILED - RETRYING: Metrics-Server | Installing", weight: 0.6, unless: ["Welcome to KubeSphere"]}
- {pod: metrics-server, weight: 0.45}
- {text: "error: Metrics API not available", weight: 0.8}
- {text: "Metrics API not available", weight: 0.6, not_near: ["metricsserver.go"]}
- {text: "failed to get cpu utilization", weight: 0.65, near: [metrics.k8s.io]}
- {text: "no metrics returned from resource metrics API", weight: 0.65}
- {text: "metric-storage-ready", weight: 0.65, near: ["no metrics to serve"]}
- {text: "last tick wasn't healthy", weight: 0.75}
cues:
- {words: "metrics-server|metrics_server|kubectl top + $fail|$crash|$stuck|$not-ready", weight: 0.72}
- {words: "hpa|autoscaler|弹性伸缩 + unknown|no metrics|获取不到", weight: 0.7}
phrasings:
  en:
  - "kubectl top says the Metrics API is not available"
  - "metrics-server is not ready"
  - "the installer waits for metrics.k8s.io"
  - "HPA shows unknown"
  - "metrics-server cannot scrape the nodes"
  - "HPA shows unknown targets"
  - "kubectl top nodes gives ServiceUnavailable"
  - "metrics-server is unable to scrape the nodes"
  - "the HPA shows unknown for CPU"
  zh:
  - "kubectl top 不能用"
  - "metrics-server 一直未就绪"
  - "安装器卡在等待 metrics.k8s.io"
  - "HPA 显示 unknown"
  - "metrics-server 采集不到节点"
  - "kubectl top node 用不了"
  - "弹性伸缩拿不到指标，显示 unknown"
  - "装到 metrics-server 这一步一直重试"
  - "metrics-server 抓取 kubelet 报 x509"
  - "HPA 的指标显示 unknown"
causes: [installer-task-failed, pod-crash-loop]
checks:
- {use: metrics-api, suggests: [absent, unavailable], refutes: [available]}
commands:
- run: "kubectl -n kubesphere-system patch clusterconfiguration ks-installer --type merge -p '{\"spec\":{\"metrics_server\":{\"enabled\":true}}}'"
  purpose: {en: "Turn metrics-server on", zh: "启用 metrics-server"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 2
- run: "kubectl -n kube-system logs deploy/metrics-server --tail=15"
  purpose: {en: "Read its log", zh: "查看它的日志"}
  where: control-plane
  risk: read-only
  step: 3
sources:
- https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md
- https://github.com/kubernetes-sigs/metrics-server/blob/master/README.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/values.yaml
examples:
  match:
  - "kubectl top node\nerror: Metrics API not available"
  - kubectl top fails and metrics-server is not ready
