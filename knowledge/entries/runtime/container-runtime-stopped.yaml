id: container-runtime-stopped
kind: incident
stage: runtime
certainty: confirmed
title:
  en: The container runtime is stopped
  zh: 容器运行时处于停止状态
explanation:
  en: The service did not crash. Someone stopped it, or it is not enabled and the node rebooted. Without it the kubelet cannot run any pod.
  zh: 该服务并没有崩溃，而是被人停止了，或者没有设置开机启动且节点重启过。没有它，kubelet 无法运行任何 Pod。
steps:
- en: Start and enable containerd, or Docker if the cluster uses that. The kubelet then recovers by itself.
  zh: 启动 containerd 并设为开机启动（集群使用 Docker 时则启动 Docker）。kubelet 随后会自行恢复。
phrasings:
  en: [containerd is inactive dead and disabled, someone stopped containerd on the worker, containerd does not start at boot]
  zh: [containerd 被停掉了, containerd 没有设置开机自启, containerd 状态是 inactive dead]
causes: [container-runtime-not-running, kubelet-not-running, node-not-ready, kubeadm-preflight-failed, kubeadm-init-timeout, kubeadm-join-failed, apiserver-connection-refused, containerd-cri-unavailable, cluster-dns-failure]
checks:
- {use: runtime-state, proves: [stopped], refutes: [failing]}
- {use: docker-state, proves: [stopped]}
commands:
- run: sudo systemctl enable --now containerd
  purpose: {en: Start containerd now and at boot, zh: 立即启动 containerd 并设为开机启动}
  where: failing-node
  risk: changes
  skip_when: runtime == docker
  step: 1
- run: sudo systemctl enable --now docker
  purpose: {en: Start Docker now and at boot, zh: 立即启动 Docker 并设为开机启动}
  where: failing-node
  risk: changes
  skip_when: runtime == containerd
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/containerd.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/container/docker.go
examples:
  match:
  - "root@node2:~# systemctl is-active containerd\ninactive"
  no_match:
  - "root@node2:~# systemctl is-active containerd\nactivating"
