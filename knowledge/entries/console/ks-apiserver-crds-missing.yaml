id: ks-apiserver-crds-missing
kind: incident
stage: console
certainty: likely
title:
  en: ks-apiserver is waiting for a resource type that the cluster lacks
  zh: ks-apiserver 在等待集群中不存在的资源类型
explanation:
  en: ks-apiserver loads every resource it watches before it starts to listen. If an installer task failed before creating its CRDs, such as the monitoring ones, it waits for ever and logins are refused.
  zh: ks-apiserver 要先加载完它监听的所有资源才开始提供服务。如果安装器的某个任务（例如监控）在创建 CRD 之前就失败了，它会一直等待，登录请求也就被拒绝。
steps:
- en: Fix the failed installer task and run the installer again, then restart ks-apiserver. Also check that the two versions are a supported pair.
  zh: 修复失败的安装器任务并重新运行，然后重启 ks-apiserver。同时确认两者的版本组合受支持。
- en: "ks-controller-manager exits with \"no matches for kind\" for the same reason. Look for an earlier Helm error in the installer log."
  zh: "ks-controller-manager 报 “no matches for kind” 退出也是同样的原因，请在安装器日志中查找更早的 Helm 报错。"
signatures:
- {text: "Failed to watch *v1.PrometheusRule", weight: 0.75, needs: [ks-apiserver, "apiserver.go"]}
- {text: "the server could not find the requested resource", weight: 0.72, near: ["Failed to watch", "Failed to list"], needs: [ks-apiserver, "apiserver.go"]}
- {text: "group version monitoring.coreos.com/v1 not exists in the cluster", weight: 0.3}
- {text: "no matches for kind <name> in version \"notification.kubesphere.io", weight: 0.8}
- {text: "unable to register controllers to the manager: no matches for kind", weight: 0.75}
- {text: "no matches for kind <name> in version \"monitoring.kubesphere.io", weight: 0.72}
- {text: "the server could not find the requested resource (post loginrecords", weight: 0.72}
- {text: "failed to fetch group version resources <name>kubesphere.io", weight: 0.7}
- {text: "could not find the requested resource (get prometheusrules.monitoring.coreos.com)", weight: 0.72}
- {text: "failed to fetch group version resources <name>kubefed.io", weight: 0.7}
cues:
- {words: "ks-apiserver + crd + $missing", weight: 0.6}
- {words: "ks-apiserver|ks-controller-manager + $crash|restarts + no matches|receiver|prometheusrule|crd", weight: 0.6}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "ks-apiserver fails to list PrometheusRule"
  - "group version not exists in the cluster"
  - "ks-apiserver never starts listening"
  - "ks-apiserver cannot find the requested resource"
  - "monitoring CRDs are missing and I cannot log in"
  - "the API pod logs the server could not find the requested resource over and over"
  - "ks-apiserver is Running but never opens 9090"
  - "its reflector fails to watch a monitoring type"
  zh:
  - "ks-apiserver 无法列出 PrometheusRule"
  - "提示 group version 在集群中不存在"
  - "ks-apiserver 一直不监听端口"
  - "ks-apiserver 找不到请求的资源"
  - "缺少监控 CRD 导致登录不了"
  - "ks-apiserver 日志不停刷 Failed to watch"
  - "ks-apiserver 是 Running 但 9090 没监听"
  - "提示某个资源类型在集群里不存在"
  - "apiserver 一直等缓存同步"
causes: [controller-manager-down, ks-apiserver-down, login-failed, pod-crash-loop]
checks:
- {use: ks-controller-log}
- {use: ks-apiserver-log}
see_also: [howto-rerun-installer]
questions:
- ask: {en: "Did an installer task fail?", zh: "安装器是否有任务失败？"}
  skip_when: "kubesphere >= 4"
commands:
- run: kubectl get crd | grep -E 'monitoring.coreos|notification.kubesphere'
  purpose: {en: "Look for the CRDs", zh: "查找相关 CRD"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: nothing.", zh: "异常：没有输出。"}
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix", zh: "修复后重新运行安装器"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1731
- https://github.com/kubesphere/kubesphere/blob/v3.4.1/pkg/apiserver/apiserver.go
- https://github.com/kubesphere/kubesphere/issues/4447
- https://github.com/kubesphere/kubesphere/issues/4726
examples:
  match:
  - "kubectl logs ks-apiserver-7c5d\nFailed to watch *v1.PrometheusRule: failed to list *v1.PrometheusRule: the server could not find the requested resource"
