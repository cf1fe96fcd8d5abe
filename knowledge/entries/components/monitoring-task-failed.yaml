id: monitoring-task-failed
kind: incident
stage: components
certainty: likely
title:
  en: The installer's monitoring task failed
  zh: 安装器的监控任务失败
explanation:
  en: This task applies Prometheus and installs notification-manager, and its failure withholds the welcome message although the console may work. Reports trace it to APIs removed in Kubernetes 1.25, CRDs left by another Prometheus, or notification-manager not being ready.
  zh: 该任务负责部署 Prometheus 和 notification-manager；它失败时即使控制台可用，也不会出现欢迎信息。已有报告的原因包括：Kubernetes 1.25 移除了相关 API、其他 Prometheus 残留的 CRD，以及 notification-manager 未就绪。
steps:
- en: "Fix what `stderr` names in the block after \"Task 'monitoring' failed\", then run the installer again."
  zh: "解决 “Task 'monitoring' failed” 之后 `stderr` 指出的问题，再重新运行安装器。"
- en: "Two installer faults are fixed: `metadata.annotations: Too long` on the Prometheus CRD in 3.3.1, and a failure on a host cluster's federated namespace, when upgrading to 3.4.0, in 3.4.1."
  zh: "安装器有两个问题已修复：Prometheus CRD 的 `metadata.annotations: Too long` 在 3.3.1 修复；主集群升级到 3.4.0 时联邦命名空间引起的失败在 3.4.1 修复。"
signatures:
- {text: "task monitoring status is failed", weight: 0.6}
- {text: "Task 'monitoring' failed", weight: 0.5, unless: ["task monitoring status is failed"]}
- {text: "FAILED - RETRYING: ks-monitor | Installing prometheus-operator", weight: 0.65}
- {text: "notification-manager-webhook.kubesphere-monitoring-system.svc", weight: 0.7, near: ["failed", "refused"], not_near: ["Failed to watch *v2beta"]}
- {text: "FAILED - RETRYING: Monitoring |", weight: 0.7}
- {text: "FAILED - RETRYING: notification-manager |", weight: 0.7}
- {text: "FAILED - RETRYING: ks-monitor |", weight: 0.65, not_near: ["Installing prometheus-operator"]}
- {text: "/kubesphere/playbooks/monitoring.yaml", weight: 0.6, needs: [runner_on_failed]}
- {text: "kubectl apply -f /etc/kubesphere/prometheus", weight: 0.6, near: [non-zero return code]}
- {text: "kubectl apply -f /kubesphere/kubesphere/prometheus", weight: 0.6, needs: [non-zero return code, failed_when_result]}
- {text: "helm upgrade --install notification-manager", weight: 0.6, needs: [non-zero return code]}
- {pod: notification-manager, weight: 0.5}
- {text: "metadata.annotations: Too long", weight: 0.6, near: [monitoring.coreos.com]}
- {text: "ValidationError(NotificationManager.spec)", weight: 0.6}
cues:
- {words: "monitoring|监控 + task|任务|$install + $fail + !$empty", weight: 0.55}
- {words: "monitoring|监控 + task|任务 + $fail + !$empty", weight: 0.6}
- {words: "notification-manager|notification manager + $fail|$crash", weight: 0.6}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "task monitoring status is failed"
  - "the monitoring step fails during install"
  - "notification-manager fails to install"
  - "installing prometheus-operator keeps retrying"
  - "three of four tasks succeed but monitoring does not"
  - "network, openpitrix and multicluster succeed but monitoring is failed"
  - "the log stops at Waiting for all tasks with monitoring left"
  - "Monitoring Installing notification manager errors"
  - "the monitoring component failed during a KubeSphere upgrade"
  - "the ks-monitor role fails applying Prometheus"
  - "Initing Prometheus returns non-zero"
  - "every task passes except monitoring"
  zh:
  - "monitoring 任务失败"
  - "安装时监控组件装不上"
  - "notification-manager 安装失败"
  - "安装 prometheus-operator 一直重试"
  - "四个任务只有监控没成功"
  - "其他任务都 successful，只有 monitoring 是 failed"
  - "安装日志最后提示 Task monitoring failed"
  - "部署 prometheus-operator 那一步报错"
  - "notification-manager 装不上"
  - "升级时监控组件失败"
  - "每次都是 monitoring 这一项失败"
  - "安装器日志里监控任务挂了"
causes: [installer-task-failed, installer-wait-hang, helm-wait-timeout, monitoring-no-data]
see_also: [howto-rerun-installer]
checks:
- {use: installer-log}
questions:
- ask: {en: "What does the failed task's `stderr` say?", zh: "失败任务的 `stderr` 说了什么？"}
  answers:
  - {en: "No matches for kind", zh: "no matches for kind", points_to: [removed-kubernetes-api], output: ["no matches for kind"]}
  - {en: "A CRD is invalid or exists", zh: "CRD 无效或已存在", points_to: [prometheus-operator-conflict], output: ['monitoring.coreos.com" is invalid']}
  - {en: "A timeout or webhook error", zh: "超时或 Webhook 报错", points_to: [monitoring-task-failed], output: ["timed out", webhook]}
commands:
- run: kubectl logs -n kubesphere-system deploy/ks-installer | grep '"stderr":' | tail -n 3; kubectl -n kubesphere-monitoring-system get pod
  purpose: {en: "Find the error and the unhealthy pods", zh: "查找报错和异常的 Pod"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: all pods Running.", zh: "正常：所有 Pod 都是 Running。"}
  step: 1
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix", zh: "修复后重新运行安装器"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/issues/2179
- https://github.com/kubesphere/kubekey/issues/1816
- https://github.com/kubesphere/kubesphere/issues/5379
- https://github.com/kubesphere/kubesphere/issues/1271
- https://github.com/kubesphere/kubesphere/issues/5012
- https://github.com/kubesphere/ks-installer/issues/334
- https://github.com/kubesphere/notification-manager/issues/208
- https://github.com/kubesphere/ks-installer/commit/7c69e60244bdc453f0e2810435edc0eccafae058
- https://github.com/kubesphere/ks-installer/commit/8eb713c59233e348f20a39ac249d0131d5fa4ed5
examples:
  match:
  - "task multicluster status is successful  (3/4)\ntask monitoring status is failed  (4/4)"
  - KubeSphere 安装到最后 monitoring 任务失败了
  no_match:
  - "task monitoring status is successful  (4/4)\nCollecting installation results ...\nFailed to ansible-playbook result-info.yaml"
