id: daemonsets-on-edge-node
kind: incident
stage: components
certainty: likely
title:
  en: "Cluster DaemonSets were scheduled onto a KubeEdge node"
  zh: "集群的 DaemonSet 被调度到了 KubeEdge 边缘节点"
explanation:
  en: "Calico, kube-proxy and nodelocaldns tolerate the edge node's taint, so they land there although they are not meant to. The network plugin then crashes on that node, and edgecore refuses to start while kube-proxy runs."
  zh: "Calico、kube-proxy 和 nodelocaldns 能容忍边缘节点的污点，因此会被调度到本不该运行的边缘节点上。网络插件随后在该节点上崩溃，而 kube-proxy 运行时 edgecore 会拒绝启动。"
steps:
- en: "Keep them off edge nodes. This resets their affinity and restarts them."
  zh: "让它们避开边缘节点。这会替换其亲和性，并重启它们的 Pod。"
- en: "Name your own network plugin in place of calico-node. KubeKey 4 runs Calico by operator, in calico-system, so leave it out there."
  zh: "请把 calico-node 换成你的网络插件。KubeKey 4 通过 operator 在 calico-system 中运行 Calico，因此要去掉它。"
- en: "On the edge node, remove any kube-proxy container that remains, then restart edgecore."
  zh: "在边缘节点上删除残留的 kube-proxy 容器，然后重启 edgecore。"
signatures:
- {text: "kube-proxy should not running on edge node", weight: 0.92}
cues:
- {words: "edge node|edge nodes|边缘节点|edge节点 + calico|flannel|kube-proxy|nodelocaldns + $crash|$fail", weight: 0.75}
- {words: "kubeedge|edgecore + calico|flannel|kube-proxy|nodelocaldns + $crash", weight: 0.75}
phrasings:
  en:
  - "calico crashes on the edge node"
  - "kube-proxy is running on my edge node"
  - "edgecore will not start because of kube-proxy"
  - "flannel is in CrashLoopBackOff only on the KubeEdge node"
  - "nodelocaldns fails on edge nodes"
  - "daemonsets get scheduled to edge nodes"
  - "system pods fail after an edge node joins"
  - "keep calico off the edge nodes"
  - "nodelocaldns is Pending and kube-proxy clashes with edgecore"
  zh:
  - "边缘节点上 calico 崩溃"
  - "边缘节点上跑了 kube-proxy"
  - "kube-proxy 导致 edgecore 起不来"
  - "flannel 只在 KubeEdge 节点上反复重启"
  - "边缘节点 nodelocaldns 失败"
  - "守护进程集被调度到边缘节点"
  - "边缘节点加入后系统 Pod 异常"
  - "不让 calico 调度到边缘节点"
see_also: [kubeedge-address-wrong]
questions:
- ask: {en: "Do the pods fail only on edge nodes?", zh: "这些 Pod 是否只在边缘节点上失败？"}
commands:
- run: "kubectl get nodes -l node-role.kubernetes.io/edge; kubectl -n kube-system get pods -o wide"
  purpose: {en: "See which system pods are on edge nodes", zh: "查看哪些系统 Pod 在边缘节点上"}
  where: control-plane
  risk: read-only
  expect: {en: "This cause: calico-node, kube-proxy or nodelocaldns on an edge node.", zh: "若边缘节点上有 calico-node、kube-proxy 或 nodelocaldns，即为此原因。"}
- run: "kubectl -n kube-system patch daemonset nodelocaldns kube-proxy calico-node --type merge -p '{\"spec\":{\"template\":{\"spec\":{\"affinity\":{\"nodeAffinity\":{\"requiredDuringSchedulingIgnoredDuringExecution\":{\"nodeSelectorTerms\":[{\"matchExpressions\":[{\"key\":\"node-role.kubernetes.io/edge\",\"operator\":\"DoesNotExist\"}]}]}}}}}}}'"
  purpose: {en: "Keep the DaemonSets off edge nodes", zh: "让这些 DaemonSet 避开边缘节点"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/452b4dd4bc58a782f1a3dced5cf1d58407127c64/content/en/docs/v3.3/installing-on-linux/cluster-operation/add-edge-nodes.md
- https://github.com/kubeedge/kubeedge/issues/2022
- https://github.com/kubeedge/kubeedge/issues/6307
examples:
  match:
  - "failed to check the running environment: kube-proxy should not running on edge node when running edgecore"
