id: upgrade-cluster-unhealthy
kind: incident
stage: upgrade
certainty: likely
title:
  en: The cluster fails kubeadm's health check before upgrading
  zh: 集群未通过 kubeadm 升级前的健康检查
explanation:
  en: kubeadm checks that the masters are Ready and that a small test job completes. A node that is down, or a pause image that cannot be pulled, fails it. KubeKey 3 turns these into warnings, so a later error may be the real one.
  zh: kubeadm 会检查 master 是否就绪，以及一个测试 Job 能否完成。节点宕机或 pause 镜像拉不到都会导致失败。KubeKey 3 会把这些检查降为警告，所以真正的错误可能在后面。
steps:
- en: "Get every node Ready and schedulable, and the pause image pullable, then upgrade again. The test job's events say which is lacking."
  zh: "让所有节点处于 Ready 且可调度，并确保 pause 镜像能拉取，再重新升级。测试任务的事件会说明缺哪一项。"
signatures:
- {text: "[upgrade/health] FATAL", weight: 0.8}
- {text: "ERROR CreateJob", weight: 0.85}
- {text: "there are NotReady masters in the cluster", weight: 0.85}
- {text: "there are NotReady control-planes in the cluster", weight: 0.85}
- {text: "upgrade-health-check <...> did not complete in", weight: 0.3}
cues:
- {words: "$upgrade + health check|upgrade-health-check|健康检查 + $fail|$timeout + !etcd + !ks-apiserver", weight: 0.72}
phrasings:
  en:
  - "upgrade health check fails"
  - "upgrade-health-check job never completes"
  - "NotReady masters block the upgrade"
  - "CreateJob preflight error"
  - "kubeadm says the cluster is unhealthy"
  - "ERROR CreateJob during kubeadm upgrade"
  - "ControlPlaneNodesReady fails"
  - "the upgrade preflight job did not complete in 15s"
  zh:
  - "升级健康检查失败"
  - "upgrade-health-check 任务没完成"
  - "master 未就绪无法升级"
  - "CreateJob 预检报错"
  - "kubeadm 提示集群不健康"
  - "升级预检报 CreateJob"
  - "提示有控制节点未就绪不能升级"
  - "升级前的检查任务 15 秒没完成"
  - "upgrade/health 不通过"
causes: [upgrade-failed]
questions:
- ask: {en: "Is any node NotReady or cordoned?", zh: "是否有节点未就绪或被禁止调度？"}
  yes_when: "nodes_not_ready > 0"
commands:
- run: kubectl get nodes; kubectl get events -n kube-system | grep upgrade-health-check
  purpose: {en: "See why the check failed", zh: "查看检查失败的原因"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: NotReady, FailedScheduling or a pull error.", zh: "异常：NotReady、FailedScheduling 或拉取错误。"}
  step: 1
sources:
- https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/phases/upgrade/health.go
- https://github.com/kubesphere/kubekey/issues/2511
examples:
  match:
  - "[upgrade/health] FATAL: [preflight] Some fatal errors occurred:\n[ERROR CreateJob]: Job \"upgrade-health-check\" in the namespace \"kube-system\" did not complete in 15s"
  - "k8s 升级前的健康检查失败"
