id: component-status-unhealthy
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: kubectl get cs asks ports that kubeadm has closed
  zh: kubectl get cs 检查的端口已被 kubeadm 关闭
explanation:
  en: "`kubectl get cs` is deprecated. It asks the scheduler and the controller manager on the plain HTTP ports 10251 and 10252, which kubeadm closes with `--port=0`. Both then show as Unhealthy even when they work."
  zh: "`kubectl get cs` 已被弃用。它通过 HTTP 端口 10251 和 10252 检查调度器和控制器管理器，而 kubeadm 用 `--port=0` 关闭了这两个端口。因此即使二者工作正常，也会显示 Unhealthy。"
steps:
- en: Look at the two pods instead. If they are Running and do not keep restarting, nothing needs fixing; leave the ports closed.
  zh: 请改为查看这两个 Pod。只要它们处于 Running 且没有反复重启，就无需处理，端口保持关闭即可。
signatures:
- {text: "127.0.0.1:10251: connect: connection refused", weight: 0.72, near: [scheduler Unhealthy, controller-manager Unhealthy, etcd-0 Healthy], unless: ["failed", "fatal", "panic", "timed out", "BackOff", "Pending", "error execution phase"]}
- {text: "127.0.0.1:10252: connect: connection refused", weight: 0.5, near: [scheduler Unhealthy, controller-manager Unhealthy, etcd-0 Healthy]}
cues:
- {words: "get cs|componentstatus|componentstatuses + unhealthy|不健康|$refused + scheduler|controller-manager", weight: 0.78}
phrasings:
  en:
  - kubectl get cs says the scheduler is Unhealthy
  - componentstatus shows controller-manager Unhealthy
  - get cs is refused on 10251 and 10252
  - the pods run but componentstatus is Unhealthy
  - only etcd is Healthy in kubectl get cs
  - nothing listens on 10251
  - scheduler and controller-manager are Unhealthy on a fresh cluster
  - should I remove port=0 to make get cs Healthy
  zh:
  - kubectl get cs 显示 scheduler Unhealthy
  - componentstatus 里 controller-manager 不健康
  - get cs 提示 10251 和 10252 拒绝连接
  - Pod 都正常，但 get cs 显示 Unhealthy
  - kubectl get cs 只有 etcd 是 Healthy
  - 10251 端口没有监听
  - 新集群的 scheduler 和 controller-manager 都是 Unhealthy
  - 要不要去掉 port=0 让 get cs 正常
questions:
- ask: {en: 'Does the cluster work, apart from what `kubectl get cs` says?', zh: 除了 `kubectl get cs` 的输出之外，集群是否一切正常？}
commands:
- run: kubectl -n kube-system get pod | grep -E 'kube-scheduler|kube-controller-manager'
  purpose: {en: See the real state of both, zh: 查看二者的真实状态}
  where: control-plane
  risk: read-only
  expect: {en: 'Good: 1/1 Running. Bad: CrashLoopBackOff, or no rows.', zh: 正常：1/1 Running。异常：CrashLoopBackOff，或没有输出。}
  step: 1
sources:
- https://github.com/kubernetes/kubernetes/issues/96101
- https://github.com/TimeBye/kubeadm-ha/issues/36
examples:
  match:
  - "scheduler Unhealthy Get \"http://127.0.0.1:10251/healthz\": dial tcp 127.0.0.1:10251: connect: connection refused"
  - kubectl get cs 显示 scheduler 和 controller-manager 不健康
  no_match:
  - "scheduler  Unhealthy  Get \"http://127.0.0.1:10251/healthz\": dial tcp 127.0.0.1:10251: connect: connection refused\nJob for docker.service failed because the control process exited with error code.\nCannot connect to the Docker daemon at unix:///var/run/docker.sock"
