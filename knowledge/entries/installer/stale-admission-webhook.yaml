id: stale-admission-webhook
kind: incident
stage: installer
certainty: confirmed
title:
  en: A webhook is still registered for software that is gone
  zh: 已卸载软件的 Webhook 仍然注册着
explanation:
  en: Webhook registrations are cluster-wide and outlive their namespace. One left by Istio or an earlier KubeSphere makes the API server refuse new pods and other objects.
  zh: Webhook 注册项是集群级资源，不会随命名空间一起删除。Istio 或上一次 KubeSphere 留下的注册项会让 API Server 拒绝创建 Pod 等对象。
steps:
- en: "If the webhook's service is only down, restore it. The list shows which configuration names it."
  zh: "如果 webhook 的服务只是停了，请恢复它。列表会显示是哪个配置引用了它。"
- en: "If its software was uninstalled, save and delete that configuration."
  zh: "如果对应的软件已卸载，请保存并删除该配置。"
- en: "If it names the service ks-controller-manager during a reinstall, the earlier KubeSphere was not fully removed. Its configurations include users.iam.kubesphere.io, network.kubesphere.io and resourcesquotas.quota.kubesphere.io."
  zh: "如果是重装时提示 ks-controller-manager 服务不存在，说明上一次的 KubeSphere 没有卸载干净。相关配置包括 users.iam.kubesphere.io、network.kubesphere.io 和 resourcesquotas.quota.kubesphere.io。"
signatures:
- {text: "failed calling webhook <...> service \"<name>\" not found", weight: 0.88}
- {text: "failed calling webhook \"<name>sidecar-injector.istio.io\"", weight: 0.7}
- {text: "failed calling webhook \"sidecar-injector.istio.io\"", weight: 0.7}
- {text: "failed calling webhook \"validate.nginx.ingress.kubernetes.io\"", weight: 0.6}
- {text: "failed calling webhook \"logsidecar-injector", weight: 0.6}
- {text: "failed calling webhook <...> no endpoints available for service", weight: 0.62, not_near: ["service \"ks-controller-manager\"", "notification-manager-webhook", "webhook-server-service"]}
- {text: "failed calling webhook <...> context deadline exceeded", weight: 0.5, not_near: ["webhook \"<name>.kubesphere.io", "ks-controller-manager.kubesphere-system.svc", "notification-manager-webhook", "webhook-server-service"]}
cues:
- {words: "webhook + $uninstall|leftover|残留 + $fail", weight: 0.6}
phrasings:
  en:
  - "failed calling webhook, service not found"
  - "cannot reinstall after removing istio"
  - "no pod can be created because of the sidecar injector"
  - "a leftover webhook blocks the install"
  - "ks-installer pod is not created after an uninstall"
  - "every create is denied by a webhook whose service I deleted"
  - "logsidecar-injector is gone but still blocks pods"
  - "an old ValidatingWebhookConfiguration breaks the new install"
  - "the API server still calls a kyverno, gatekeeper or cert-manager webhook that was removed"
  zh:
  - "调用 webhook 提示 service 不存在"
  - "删除 istio 后无法重装"
  - "sidecar-injector 导致 Pod 创建不了"
  - "残留的 webhook 阻止安装"
  - "卸载后 ks-installer 的 Pod 建不出来"
  - "卸载以后创建什么都报 webhook 的 service 不存在"
  - "istio 删了，sidecar 注入还在拦"
  - "残留的 mutatingwebhook 导致 Pod 建不出来"
  - "重装时被旧的准入配置挡住"
  - "rancher 卸载后它的准入钩子还在拦截请求"
causes: [installer-pod-not-running, installer-task-failed, ks-core-pods-not-ready, ks-webhook-unreachable]
checks:
- {use: webhooks, proves: [gone], suggests: [failing]}
- {use: controller-events, suggests: [webhook]}
questions:
- ask: {en: "Was the software behind that webhook uninstalled?", zh: "该 Webhook 对应的软件是否已被卸载？"}
commands:
- run: kubectl get mutatingwebhookconfiguration,validatingwebhookconfiguration -o custom-columns='KIND:.kind,NAME:.metadata.name,SERVICE:.webhooks[*].clientConfig.service.name'
  purpose: {en: "List the webhooks and their services", zh: "列出 Webhook 及其服务"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: a service that no longer exists.", zh: "异常：引用了已不存在的服务。"}
  step: 1
- run: kubectl get ${KIND} ${NAME} -o yaml > webhook-backup.yaml && kubectl delete ${KIND} ${NAME}
  purpose: {en: "Save and remove the leftover", zh: "备份并删除残留项"}
  where: control-plane
  risk: changes
  weakens_security: true
  undo: kubectl create -f webhook-backup.yaml
  step: 2
fix_tried_on: Kubernetes 1.33, Helm 3.19, etcd 3.5
sources:
- https://github.com/kubesphere/ks-installer/issues/1917
- https://github.com/kubesphere/ks-installer/issues/47
- https://github.com/kubesphere/kubesphere/issues/6001
- https://github.com/kubesphere/ks-installer/issues/66
examples:
  match:
  - "Error creating: Internal error occurred: failed calling webhook \"rev.object.sidecar-injector.istio.io\": Post \"https://istiod.istio-system.svc:443/inject?timeout=10s\": service \"istiod\" not found"
  - I uninstalled istio and now a leftover webhook makes pod creation fail
