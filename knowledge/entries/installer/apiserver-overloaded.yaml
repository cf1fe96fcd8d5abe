id: apiserver-overloaded
kind: incident
stage: installer
certainty: likely
title:
  en: The Kubernetes API server is overloaded
  zh: Kubernetes API Server 过载
explanation:
  en: The API server answered at first, then became too slow or restarted while the installer was adding components. TLS handshake timeouts, lost connections and a restarting scheduler usually mean a control plane short of memory, CPU or disk speed. Service IP errors at the same time are a symptom of that.
  zh: API Server 起初能响应，但在安装器部署组件的过程中变得很慢或发生重启。TLS 握手超时、连接丢失、调度器反复重启，通常说明控制平面的内存、CPU 或磁盘性能不足；同时出现的服务 IP 报错只是表象。
steps:
- en: "Give the control plane more memory and CPU if either is short, and turn optional components off."
  zh: "如果控制平面的内存或 CPU 不足，请增加，并关闭可选组件。"
- en: If resources are fine, look for slow requests in etcd's log, and check any proxy or load balancer in front of the API server.
  zh: 如果资源充足，查看 etcd 日志中是否有慢请求，并检查 API Server 前面的代理或负载均衡。
- en: "Once kubectl answers promptly, run the installer again. On KubeSphere 4.x, repeat the Helm or extension install instead."
  zh: "等 kubectl 响应恢复正常后，重新运行安装器。在 KubeSphere 4.x 中，改为重新执行 Helm 安装或重新安装扩展组件。"
signatures:
- {text: "TLS handshake timeout", weight: 0.8, near: [".0.1:443", "error when retrieving current configuration", "error when creating"]}
- {text: "Unable to connect to the server: net/http: TLS handshake timeout", weight: 0.62}
- {text: "http2: client connection lost", weight: 0.6, near: [":443/api", ":6443", "from server for"], generic: true}
- {text: "request did not complete within", weight: 0.7}
- {text: "the server was unable to return a response in the time allotted", weight: 0.65}
- {text: "leaderelection lost", weight: 0.5}
- {text: "failed to create pod sandbox <...> context deadline exceeded", weight: 0.35}
- {text: "resource quota evaluation timed out", weight: 0.55}
cues:
- {words: "tls handshake|握手 + $timeout + kubectl|apiserver|api server|$installer + !$image|$registry|$download", weight: 0.65}
- {words: "kube-scheduler|kube-controller-manager + $crash", weight: 0.6}
- {words: "kubectl|apiserver|api server + $slow|overloaded|过载|很卡", weight: 0.5}
phrasings:
  en:
  - "TLS handshake timeout in the middle of the install"
  - "kubectl gets very slow while KubeSphere installs"
  - "the scheduler and controller manager keep restarting"
  - "the API server drops connections during the install"
  - "Installing controls-system fails with timeouts"
  - "load average shoots up and kubectl answers only sometimes"
  - "leaderelection lost in the control plane pods"
  - "http2 client connection lost partway through the installer"
  - "the scheduler and controllers keep losing their lease and restarting"
  - "kubectl times out now and then during the install"
  zh:
  - "安装到一半报 TLS 握手超时"
  - "装 KubeSphere 时 kubectl 变得很卡"
  - "scheduler 和 controller-manager 反复重启"
  - "安装过程中 apiserver 时断时续"
  - "controls-system 这一步超时失败"
  - "装到一半 master 负载飙高，kubectl 时好时坏"
  - "scheduler 和 controller-manager 轮流重启"
  - "kubectl 偶尔报 TLS 握手超时"
  - "一装 KubeSphere 机器就卡得要命"
  - "scheduler 和各个 controller 续租失败反复重启"
  - "安装过程中 kubectl 时好时坏"
conditions:
- {when: "control_plane_restarts >= 5", effect: raise}
- {when: "control_plane_restarts >= 10 and memory_gb <= 4", effect: shows}
causes: [controller-manager-down, service-ip-timeout, service-ip-no-route, service-ip-connection-refused, service-network-broken, kubesphere-config-missing, installer-wait-hang, installer-pod-not-running, helm-wait-timeout, pod-crash-loop, pod-stuck-creating, installer-task-failed]
checks:
- {use: api-ready, suggests: [slow]}
- {use: failing-pods, suggests: [restarting]}
- {use: pressure, suggests: [busy, stolen]}
- {use: ks-controller-log}
see_also: [howto-rerun-installer]
commands:
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix (KubeSphere 3.x)", zh: "修复后重新运行安装器（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 3
sources:
- https://github.com/kubesphere/ks-installer/issues/1879
- https://github.com/kubesphere/ks-installer/issues/1855
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/README.md
examples:
  match:
  - "from server for: \"/kubesphere/kubesphere/roles.yaml\": Get https://10.233.0.1:443/apis/rbac.authorization.k8s.io/v1/clusterroles/viewer: net/http: TLS handshake timeout"
  - Halfway through the KubeSphere install kubectl started giving TLS handshake timeouts
  - "Error from server (InternalError): Internal error occurred: resource quota evaluation timed out"
  no_match:
  - "Error response from daemon: Get \"https://registry-1.docker.io/v2/\": net/http: TLS handshake timeout"
