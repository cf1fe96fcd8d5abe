id: edge-logs-unreachable
kind: incident
stage: components
certainty: likely
title:
  en: "Logs and terminals do not reach an edge node"
  zh: "无法查看边缘节点的日志或打开终端"
explanation:
  en: "The API server cannot call an edge node directly. An iptables rule on each master sends the request to CloudCore, which passes it through a tunnel that the edge node opens. Pods run normally when the rule or the tunnel is missing, but logs and exec fail."
  zh: "API Server 无法直接访问边缘节点：每个主节点上的 iptables 规则把请求转给 CloudCore，再经边缘节点建立的隧道送达。缺少规则或隧道时，Pod 照常运行，但查看日志和 exec 会失败。"
steps:
- en: "On the edge node, check that `edgeStream` is enabled in `/etc/kubeedge/config/edgecore.yaml`, and restart edgecore if you change it."
  zh: "在边缘节点上确认 `/etc/kubeedge/config/edgecore.yaml` 中的 `edgeStream` 已启用；如有修改，请重启 edgecore。"
- en: "Check that every master has the rule. KubeEdge's built-in iptables manager writes it only where CloudCore runs; other masters need the external one."
  zh: "确认每个主节点都有这条规则。KubeEdge 内置的 iptables 管理器只在运行 CloudCore 的节点上写规则，其他主节点需要使用外置的管理器。"
- en: "After an upgrade from 3.2 to 3.3, delete the old `iptables` DaemonSet in the kubeedge namespace."
  zh: "如果是从 3.2 升级到 3.3 的，请删除 kubeedge 命名空间中旧的 `iptables` DaemonSet。"
  skip_when: kubesphere >= 4
signatures:
- {text: ":10350/containerLogs", weight: 0.85}
- {text: ":10351/containerLogs", weight: 0.85}
- {text: ":10350: connect: connection refused", weight: 0.8, near: ["error dialing backend"]}
- {text: ":10351: i/o timeout", weight: 0.8, near: ["error dialing backend"]}
cues:
- {words: "edge node|edge pod|kubeedge|边缘节点|边缘 + pod log|container log|kubectl logs|exec|terminal|shell|容器日志|查看日志|终端 + $fail|$unreachable|$empty|$timeout", weight: 0.78}
- {words: "10350|10351 + edge|edgecore|kubeedge|边缘|边端 + $timeout|$refused|$fail", weight: 0.78}
phrasings:
  en:
  - "cannot see logs of pods on an edge node"
  - "kubectl exec into an edge pod fails"
  - "the terminal will not open for edge nodes"
  - "port 10350 refused for container logs"
  - "edge pods run but logs time out"
  - "kubeedge logs and exec do not work"
  - "no shell on the edge node in the console"
  - "edgeStream is off"
  - "no shell or container output from edge devices, though workloads run"
  zh:
  - "看不到边缘节点上 Pod 的日志"
  - "kubectl exec 进不了边缘节点的容器"
  - "边缘节点的终端打不开"
  - "查看日志时 10350 端口被拒绝"
  - "边缘 Pod 正常运行但日志超时"
  - "kubeedge 的 logs 和 exec 用不了"
  - "控制台里连不上边缘容器的终端"
  - "edgeStream 没有开启"
  - "云端看不到边端容器的输出"
checks:
- {use: edge-tunnel-rule, suggests: [absent]}
questions:
- ask: {en: "Do logs and exec fail only for pods on edge nodes?", zh: "是否只有边缘节点上的 Pod 无法查看日志和执行命令？"}
commands:
- run: "sudo systemctl restart edgecore"
  purpose: {en: "Restart edgecore on the edge node", zh: "在边缘节点上重启 edgecore"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/5002
- https://github.com/kubesphere/kubesphere/issues/4477
- https://github.com/kubeedge/kubeedge/issues/5079
- https://github.com/kubeedge/kubeedge/issues/5355
- https://github.com/kubeedge/kubeedge/issues/4840
- https://github.com/kubeedge/kubeedge/issues/4301
examples:
  match:
  - "kubectl logs nginx\nError from server: Get \"https://192.0.2.40:10350/containerLogs/default/nginx/nginx\": dial tcp 192.0.2.40:10350: connect: connection refused"
  - "KubeSphere 里边缘节点的容器日志看不到，终端也打不开"
