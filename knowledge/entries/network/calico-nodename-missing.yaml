id: calico-nodename-missing
kind: incident
stage: network
certainty: likely
title:
  en: Calico's CNI plugin is installed but calico-node has not started
  zh: Calico CNI 插件已安装，但 calico-node 没有启动
explanation:
  en: calico-node writes /var/lib/calico/nodename when it starts, and the CNI plugin refuses to network pods without it. Either calico-node is failing on this node, or Calico was removed and its CNI file was left behind.
  zh: calico-node 启动时会写入 /var/lib/calico/nodename，没有这个文件 CNI 插件就拒绝为 Pod 配置网络。要么该节点的 calico-node 启动失败，要么 Calico 已卸载但 CNI 配置文件还留着。
steps:
- en: Fix calico-node on that node from its log. Do not create the file by hand.
  zh: 根据日志修复该节点的 calico-node，不要手工创建这个文件。
- en: If the cluster no longer uses Calico, move its files out of /etc/cni/net.d.
  zh: 如果集群已不再使用 Calico，把它的文件移出 /etc/cni/net.d。
signatures:
- {text: "/var/lib/calico/nodename: no such file", weight: 0.85, not_near: ["Started container"]}
- {text: "check that the calico/node container is running", weight: 0.7, not_near: ["Started container"]}
cues:
- {words: "calico + nodename", weight: 0.75}
phrasings:
  en:
  - "/var/lib/calico/nodename no such file"
  - "pods cannot get a sandbox from calico"
  - "calico nodename file is missing"
  - "check that the calico/node container is running"
  - "coredns is ContainerCreating with a calico error"
  - "the event says check that the calico/node container is running"
  - "stat of the nodename file fails for every pod"
  - "I removed Calico and sandboxes still call it"
  zh:
  - "找不到 /var/lib/calico/nodename"
  - "calico 创建 sandbox 失败"
  - "缺少 calico 的 nodename 文件"
  - "提示检查 calico/node 容器是否运行"
  - "coredns 因为 calico 报错创建不了"
  - "事件让我检查 calico/node 容器是否在运行"
  - "/var/lib/calico 下没有 nodename"
  - "coredns 创建沙箱时找不到 nodename"
  - "calico 删了 Pod 还在调用它"
causes: [pod-stuck-creating, installer-pod-not-running, installer-wait-hang, calico-node-not-ready]
checks:
- {use: calico-log}
- {use: pod-events}
questions:
- ask: {en: 'Is there a calico-node pod on that node?', zh: 该节点上有 calico-node Pod 吗？}
  answers:
  - {en: 'Yes, but not ready', zh: 有，但未就绪, points_to: [calico-nodename-missing]}
  - {en: 'No', zh: 没有, points_to: [stale-cni-config], output: [No resources found]}
sources:
- https://github.com/kubesphere/kubekey/issues/2504
- https://github.com/projectcalico/calico/issues/1795
- https://github.com/kubernetes-retired/bootkube/issues/698
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/calico/tasks/main.yaml
examples:
  match:
  - "Failed to create pod sandbox: plugin type=\"calico\" failed (add): stat /var/lib/calico/nodename: no such file or directory"
  - New pods fail because calico cannot find its nodename file
  no_match:
  - "Warning FailedCreatePodSandBox 9m kubelet stat /var/lib/calico/nodename: no such file or directory\nNormal Started 8m kubelet Started container coredns"
