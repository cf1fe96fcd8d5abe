id: notification-webhook-untrusted
kind: incident
stage: components
certainty: likely
title:
  en: "Notification settings fail with an unknown certificate authority"
  zh: "通知配置报证书颁发机构未知"
explanation:
  en: "The notification CRDs call notification-manager's webhook to convert between versions, but do not carry the CA that signed its certificate. This was reported on 3.4.0, including after an upgrade from 3.3."
  zh: "通知相关的 CRD 通过 notification-manager 的 webhook 做版本转换，但其中没有签发该证书的 CA。3.4.0 上有此报告，包括从 3.3 升级之后。"
steps:
- en: "Copy the webhook's CA into both CRDs."
  zh: "把 webhook 的 CA 复制到这两个 CRD 中。"
signatures:
- {text: "notification-manager-webhook.kubesphere-monitoring-system.svc:443/convert <...> certificate signed by unknown authority", weight: 0.92}
- {text: "notification-manager-webhook <...> x509 <name> unknown authority", weight: 0.85}
cues:
- {words: "notification channel|notification settings|通知渠道|通知配置 + x509|unknown authority|certificate|证书", weight: 0.7}
phrasings:
  en:
  - "the notification channel page reports an unknown authority"
  - "x509 error in notification settings"
  - "cannot save a receiver because of a certificate error"
  - "the notification conversion webhook is not trusted"
  - "notification configuration broke after upgrading to 3.4.0"
  - "listing receivers fails with x509"
  - "the notification CRD has the wrong caBundle"
  - "notification-manager-webhook certificate is rejected"
  zh:
  - "通知渠道页面报 unknown authority"
  - "通知配置报 x509 错误"
  - "证书错误导致无法保存接收者"
  - "通知的转换 webhook 不受信任"
  - "升级到 3.4.0 后通知配置不能用"
  - "查询 receivers 报 x509"
  - "通知 CRD 的 caBundle 不对"
  - "notification-manager-webhook 证书被拒绝"
  - "配置企业微信、钉钉或邮件通知时 conversion webhook 证书报错"
causes: [monitoring-task-failed]
questions:
- ask: {en: "Does the error name notification-manager-webhook?", zh: "报错中是否提到 notification-manager-webhook？"}
commands:
- run: "kubectl get validatingwebhookconfiguration notification-manager-validating-webhook -o jsonpath='{.webhooks[0].clientConfig.caBundle}' | sha256sum; kubectl get crd receivers.notification.kubesphere.io -o jsonpath='{.spec.conversion.webhook.clientConfig.caBundle}' | sha256sum"
  purpose: {en: "Compare the two CAs", zh: "比较两处的 CA"}
  where: control-plane
  risk: read-only
  expect: {en: "Different sums confirm this cause.", zh: "校验和不同即可确认此原因。"}
- run: "ca=$(kubectl get validatingwebhookconfiguration notification-manager-validating-webhook -o jsonpath='{.webhooks[0].clientConfig.caBundle}'); test -n \"$ca\" && kubectl patch crd configs.notification.kubesphere.io receivers.notification.kubesphere.io --type=merge -p '{\"spec\":{\"conversion\":{\"webhook\":{\"clientConfig\":{\"caBundle\":\"'\"$ca\"'\",\"service\":{\"namespace\":\"kubesphere-monitoring-system\"}}}}}}'"
  purpose: {en: "Copy the webhook's CA into both CRDs", zh: "把 webhook 的 CA 复制到两个 CRD"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/5896
examples:
  match:
  - "conversion webhook for notification.kubesphere.io/v2beta1, Kind=Config failed: Post \"https://notification-manager-webhook.kubesphere-monitoring-system.svc:443/convert?timeout=30s\": x509: certificate signed by unknown authority"
  no_match:
  - "Post \"https://notification-manager-webhook.kubesphere-monitoring-system.svc:443/convert?timeout=30s\": dial tcp 10.233.4.9:443: connect: connection refused"
