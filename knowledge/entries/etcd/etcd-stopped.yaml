id: etcd-stopped
kind: incident
stage: etcd
certainty: confirmed
title:
  en: The etcd service is stopped
  zh: etcd 服务处于停止状态
explanation:
  en: KubeKey runs etcd as a systemd service. Here it did not crash, but was stopped or is not enabled. An API server cannot work without it.
  zh: KubeKey 以 systemd 服务的方式运行 etcd。它并没有崩溃，而是被停止了，或者没有设置开机启动。没有它，API Server 无法工作。
steps:
- en: Start and enable etcd on each etcd node where it is stopped. The API server then recovers by itself.
  zh: 在每个 etcd 已停止的节点上启动它并设为开机启动。API Server 随后会自行恢复。
phrasings:
  en: [the etcd service is inactive dead and disabled, someone stopped the etcd service, etcd is not enabled at boot]
  zh: [etcd 服务被停掉了, etcd 没有设置开机自启, etcd 状态是 inactive dead]
causes: [etcd-health-check-failed, apiserver-connection-refused, apiserver-overloaded, existing-cluster-not-answering, service-ip-connection-refused, service-ip-timeout, pod-crash-loop, cluster-dns-failure]
checks:
- {use: etcd-state, proves: [stopped], refutes: [up, failing], given: ["etcd-health:down", "local-api:no-etcd", "api-ready:no-etcd"]}
commands:
- run: sudo systemctl enable --now --no-block etcd
  purpose: {en: Start etcd now and at boot, zh: 立即启动 etcd 并设为开机启动}
  where: etcd-node
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubernetes/website/blob/0375563fd11e8f3eb39c605d1c42da8e485ff949/content/en/docs/tasks/debug/debug-cluster/_index.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/tasks.go
examples:
  match:
  - "$ curl -ksS -m 8 --noproxy '*' https://127.0.0.1:6443/healthz\n[-]etcd failed: reason withheld\n$ systemctl is-active etcd\ninactive"
  no_match:
  - "$ systemctl is-active etcd\nactivating"
