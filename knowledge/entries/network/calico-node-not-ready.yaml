id: calico-node-not-ready
kind: triage
stage: network
certainty: confirmed
title:
  en: calico-node is not ready
  zh: calico-node 未就绪
explanation:
  en: Pods on a node get no network until its calico-node is healthy. The readiness message and the container's log tell the causes apart. A failure in the first minute after it starts is normal.
  zh: 节点上的 calico-node 不正常时，该节点的 Pod 就没有网络。具体原因要看就绪探针消息和容器日志。刚启动的一分钟内探针失败属于正常现象。
steps:
- en: Read the log of the calico-node pod on that node. Its namespace is `calico-system` with KubeKey 4 or Calico's operator, and otherwise `kube-system`.
  zh: 查看该节点上 calico-node Pod 的日志。使用 KubeKey 4 或 Calico operator 时命名空间是 `calico-system`，否则是 `kube-system`。
signatures:
- {text: "calico/node is not ready", weight: 0.55}
- {text: "Calico node failed to start", weight: 0.4}
- {text: "unable to connect to BIRDv4 socket", weight: 0.4}
- {pod: calico-node, weight: 0.55}
- {pod: calico-kube-controllers, status: [CrashLoopBackOff, Error], weight: 0.35}
- {text: "felix is not ready", weight: 0.55}
- {text: "failed to \"StartContainer\" for \"calico-node\"", weight: 0.55}
- {text: "failed to \"StartContainer\" for \"install-cni\"", weight: 0.55}
- {text: "failed to \"StartContainer\" for \"mount-bpffs\"", weight: 0.5}
- {text: "Unable to create token for CNI kubeconfig", weight: 0.5}
- {text: "Unable to open configuration file /etc/calico/confd/config/bird", weight: 0.5}
- {text: "Failed to add IPIP tunnel device", weight: 0.6}
- {text: "Failed to execute ip(6)tables-restore command", weight: 0.55}
- {text: "Failed to program iptables, will retry", weight: 0.5}
- {text: "Calico node failed to start", weight: 0.55}
- {text: "error creating Flexvolume plugin from directory nodeagent~uds", weight: 0.3}
cues:
- {words: "calico|calico-node + $crash|$not-ready|0/1", weight: 0.6}
- {words: "calico + $fail", weight: 0.45}
- {words: "calico|calico-node + pod + never|not running|not up|不正常|异常", weight: 0.58}
phrasings:
  en:
  - "calico-node is 0/1 Running"
  - "calico pods keep crashing"
  - "calico-node is stuck in Init"
  - "calico-kube-controllers will not start"
  - "calico readiness probe fails"
  - "the calico readiness probe fails on one machine"
  - "install-cni keeps exiting"
  - "the Calico DaemonSet is only partly available"
  - "felix is not live"
  - "calico is Running but never Ready"
  - "the CNI pods restart on every worker"
  - "calico-node shows Init:CrashLoopBackOff"
  zh:
  - "calico-node 一直 0/1"
  - "calico 的 Pod 反复重启"
  - "calico-node 卡在 Init"
  - "calico-kube-controllers 起不来"
  - "calico 就绪探针失败"
  - "calico 就绪探针不过"
  - "install-cni 容器反复退出"
  - "有一台机器的 calico 不正常"
  - "网络组件 Running 但没 Ready"
  - "calico 卡在 Init"
  - "felix 存活检查失败"
causes: [node-not-ready, pod-crash-loop, pod-stuck-creating, installer-wait-hang]
checks:
- {use: calico-log}
- {use: pod-events}
commands:
- run: kubectl get pods -A -l k8s-app=calico-node -o wide
  purpose: {en: Find the pod and its namespace, zh: 找到该 Pod 及其命名空间}
  where: control-plane
  risk: read-only
  step: 1
sources:
- https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting.md
- https://github.com/kubesphere/kubekey/issues/1579
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/calico/tasks/main.yaml
examples:
  match:
  - "Readiness probe failed: calico/node is not ready: felix is not ready: readiness probe reporting 503"
  - 工作节点上的 calico-node 起不来
