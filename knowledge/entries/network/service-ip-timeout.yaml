id: service-ip-timeout
kind: triage
stage: network
certainty: confirmed
title:
  en: A pod timed out reaching the Kubernetes API service IP
  zh: Pod 访问 Kubernetes API 服务 IP 超时
explanation:
  en: This line has two quite different meanings. If pods on a node never reach the address, the service network is broken. If they reached it and then failed mid-install, the API server is overloaded.
  zh: 这行报错有两种截然不同的含义：如果节点上的 Pod 从来连不上该地址，是服务网络有问题；如果起初能连、安装到一半才失败，则是 API Server 过载。
steps:
- en: Work out whether it fails always or only under load, and on which nodes.
  zh: 先确认是一直失败还是只在高负载时失败，以及发生在哪些节点。
signatures:
- {text: ".0.1:443: i/o timeout", weight: 0.6, not_near: ["127.0.0.1:443"]}
- {text: "Get \"https://10.233.0.1:443/api?timeout=32s\"", weight: 0.4}
- {text: "network: Get https://[10.233.0.1]:443", weight: 0.5, not_near: ["refused", "no route", "x509", "unauthorized"]}
- {text: ".0.1:443: connect: connection timed out", weight: 0.55}
- {text: ".0.1', port=443): Max retries exceeded", weight: 0.55, near: [timed out]}
- {text: "Hit error connecting to datastore", weight: 0.5}
- {text: "Failed to initialize Calico datastore", weight: 0.55}
- {text: "plugin/ready: Still waiting on: \"kubernetes\"", weight: 0.5}
- {text: "waiting for Kubernetes API before starting server", weight: 0.4, near: ["plugin/kubernetes"]}
cues:
- {words: "10.233.0.1|10.96.0.1|service ip|cluster ip|clusterip + $timeout|$unreachable", weight: 0.55}
phrasings:
  en:
  - "dial tcp 10.233.0.1:443 i/o timeout"
  - "pods time out on 10.96.0.1"
  - "cannot reach the kubernetes service IP"
  - "timeout talking to the API from a pod"
  - "the cluster IP of the API does not answer"
  - "the installer cannot talk to the API from inside its pod"
  - "Kubernetes cluster unreachable on the ClusterIP"
  - "curl to the kubernetes service hangs in a container"
  - "in-cluster API calls hit a deadline"
  - "Unable to connect to the server in the ks-installer log"
  - "the first service address does not respond on 443"
  - "controllers time out listing resources"
  - "kubectl is fine on the host but not in pods"
  zh:
  - "10.233.0.1:443 超时"
  - "Pod 访问 10.96.0.1 不通"
  - "连不上 kubernetes 的 service IP"
  - "容器里访问 apiserver 超时"
  - "ClusterIP 访问不了"
  - "安装器里连 10.233.0.1:443 超时"
  - "容器内访问不了 kubernetes 服务"
  - "宿主机 kubectl 正常，Pod 里不行"
  - "日志一直 i/o timeout 到 10.96.0.1"
  - "集群内连 apiserver 超时"
  - "ClusterIP 的 443 没响应"
  - "helm 在 Pod 里提示 cluster unreachable"
  - "组件请求 API 服务地址超时"
causes: [installer-pod-not-running, pod-crash-loop, installer-wait-hang, pod-stuck-creating, controller-manager-down]
checks:
- {use: pod-to-api, suggests: [fails]}
- {use: service-ip, suggests: [timeout]}
- {use: api-endpoint}
questions:
- ask: {en: "When does it fail?", zh: "什么时候失败？"}
  answers:
  - {en: "From the start, with kk's HAProxy", zh: "一开始就失败，用了内置 HAProxy", points_to: [ha-haproxy-service-ip-timeout], against: [apiserver-overloaded], words: haproxy}
  - {en: "From the start, or only on workers", zh: "一开始就失败，或只在工作节点上失败", points_to: [service-network-broken, ha-haproxy-service-ip-timeout], against: [apiserver-overloaded], words: "$worker|from the start|always|一开始|一直 + !haproxy"}
  - {en: "Mid-install, or on and off", zh: "安装中途或时好时坏", points_to: [apiserver-overloaded], against: [service-network-broken, ha-haproxy-service-ip-timeout], output: ["TLS handshake timeout"], words: "halfway|midway|partway|sometimes|intermittent|一半|中途|偶尔|有时"}
- ask: {en: "Does the cluster use KubeKey's built-in HAProxy?", zh: "集群是否使用了 KubeKey 内置的 HAProxy？"}
  answers:
  - {en: "Yes", zh: 是, points_to: [ha-haproxy-service-ip-timeout], when: "load_balancer == haproxy"}
  - {en: "No", zh: 否, points_to: [service-network-broken], against: [ha-haproxy-service-ip-timeout], when: "load_balancer != haproxy"}
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/debug/debug-application/debug-service.md
- https://github.com/kubesphere/kubesphere/issues/5207
examples:
  match:
  - "dial tcp 10.233.0.1:443: i/o timeout"
  - 集群里的 pod 访问 10.96.0.1 一直超时
  no_match:
  - "dial tcp 10.233.0.1:443: connect: connection refused"
