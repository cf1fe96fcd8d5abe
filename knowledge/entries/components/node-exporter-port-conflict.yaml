id: node-exporter-port-conflict
kind: incident
stage: components
certainty: confirmed
title:
  en: Port 9100 is taken, so node-exporter cannot run
  zh: 9100 端口被占用，node-exporter 无法运行
explanation:
  en: KubeSphere's node-exporter uses port 9100 on every host. Another exporter, on the host or from your own Prometheus, makes it crash or stay Pending.
  zh: KubeSphere 的 node-exporter 要使用每台主机的 9100 端口。主机上或你自己的 Prometheus 已有 exporter 时，它就会崩溃或一直 Pending。
steps:
- en: "Stop the other exporter, or move KubeSphere's to another port. On 4.x, look in the monitoring extension's configuration."
  zh: "停掉另一个 exporter，或给 KubeSphere 的换个端口。4.x 请到监控扩展组件的配置中修改。"
- en: "On 3.4, set `monitoring.node_exporter.port` in the ClusterConfiguration and remove `status.monitoring`, or the installer skips the change. On older releases, replace every 9100 in the DaemonSet."
  zh: "3.4 请在 ClusterConfiguration 中设置 `monitoring.node_exporter.port`，并删除 `status.monitoring`，否则安装器会跳过这项修改。旧版本则把 DaemonSet 中所有的 9100 都改掉。"
  skip_when: kubesphere >= 4
signatures:
- {text: ":9100: bind: address already in use", weight: 0.92, generic: true}
- {text: "didn't have free ports for the requested pod ports", weight: 0.8, needs: [node-exporter]}
- {pod: node-exporter, status: [CrashLoopBackOff, Pending, Error], weight: 0.5}
cues:
- {words: "9100 + $in-use|$conflict", weight: 0.8}
- {words: "node-exporter + $crash|$pending", weight: 0.55}
- {words: "node-exporter|node exporter|node_exporter + 9100", weight: 0.76}
phrasings:
  en:
  - "node-exporter crashes with address already in use"
  - "port 9100 is taken"
  - "node-exporter pods are Pending with no free ports"
  - "I already run node_exporter on the hosts"
  - "change the node exporter port"
  - "kube-rbac-proxy in node-exporter cannot bind"
  - "we already run node_exporter on the hosts and KubeSphere's will not start"
  - "the exporter DaemonSet has no free ports"
  - "change node-exporter's port from 9100"
  zh:
  - "node-exporter 报端口已被使用"
  - "9100 端口冲突"
  - "node-exporter 一直 Pending 没有空闲端口"
  - "主机上已经装了 node_exporter"
  - "node-exporter 起不来"
  - "机器上原来就有 node_exporter，自带的起不来"
  - "node-exporter 日志提示 bind 9100 失败"
  - "node-exporter 调度失败，没有空闲端口"
  - "9100 被别的进程用了"
  - "node exporter 的 9100 端口怎么改"
causes: [pod-crash-loop, pod-pending, monitoring-no-data]
checks:
- {use: scheduler-events, proves: [ports]}
- {use: pod-logs}
questions:
- ask: {en: "Do the nodes already run a node-exporter of your own?", zh: "节点上是否已经运行了你自己的 node-exporter？"}
commands:
- run: sudo ss -ltnp | grep :9100
  purpose: {en: "See who holds the port", zh: "查看端口被谁占用"}
  where: failing-node
  risk: read-only
  expect: {en: "Bad: an exporter that is not KubeSphere's.", zh: "异常：是 KubeSphere 之外的 exporter。"}
  step: 1
- run: "kubectl -n kubesphere-system patch clusterconfiguration ks-installer --type merge -p '{\"spec\":{\"monitoring\":{\"node_exporter\":{\"port\":${FREE_PORT}}}},\"status\":{\"monitoring\":null}}'"
  purpose: {en: "Move KubeSphere's exporter, on 3.4", zh: "在 3.4 上修改 KubeSphere exporter 的端口"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 2
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/observability/monitoring.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-monitor/tasks/prometheus-stack.yaml
examples:
  match:
  - "kubectl logs node-exporter-k2x9d -n kubesphere-monitoring-system\nlevel=error err=\"listen tcp 127.0.0.1:9100: bind: address already in use\""
  - node-exporter 起不来，9100 被占用了
