id: kubelet-stopped
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: The kubelet is stopped
  zh: kubelet 处于停止状态
explanation:
  en: A kubelet that crashes is restarted and shows as `activating`. This one is `inactive`, so someone stopped it, or it is not enabled and the node rebooted.
  zh: 崩溃的 kubelet 会被自动重启，状态显示为 `activating`。这里是 `inactive`，说明它被人停止了，或者没有设置开机启动且节点重启过。
steps:
- en: Start and enable the kubelet. The node is Ready again within a minute or so.
  zh: 启动 kubelet 并设为开机启动。节点大约一分钟后恢复 Ready。
phrasings:
  en: [the kubelet is inactive dead and disabled, someone stopped the kubelet, the kubelet is not enabled at boot]
  zh: [kubelet 被停掉了, kubelet 没有设置开机自启, kubelet 状态是 inactive dead]
causes: [kubelet-not-running, node-not-ready, apiserver-connection-refused, pod-pending, cluster-dns-failure]
checks:
- {use: kubelet-state, proves: [stopped], refutes: [up, down], given: ["node-role:member", "nodes:not-ready", "node-conditions:silent", "api-ready:refused"]}
commands:
- run: sudo systemctl enable --now kubelet
  purpose: {en: Start the kubelet now and at boot, zh: 立即启动 kubelet 并设为开机启动}
  where: failing-node
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubernetes/website/blob/0375563fd11e8f3eb39c605d1c42da8e485ff949/content/en/docs/tasks/debug/debug-cluster/_index.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/tasks.go
examples:
  match:
  - "$ kubectl get nodes\nNAME STATUS ROLES AGE VERSION\nnode2 NotReady worker 9d v1.28.8\n$ systemctl is-active kubelet\ninactive"
  no_match:
  - "$ systemctl is-active kubelet\nactivating"
