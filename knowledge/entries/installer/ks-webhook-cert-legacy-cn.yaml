id: ks-webhook-cert-legacy-cn
kind: incident
stage: installer
certainty: confirmed
title:
  en: KubeSphere 3.0's webhook certificate is rejected by Kubernetes 1.19
  zh: KubeSphere 3.0 的 Webhook 证书被 Kubernetes 1.19 拒绝
explanation:
  en: From 1.19 the API server requires a subject alternative name, and this certificate has only a Common Name. The admin user can then never be activated.
  zh: 从 1.19 起 API Server 要求证书带有 SAN，而这张证书只有 Common Name，因此 admin 用户始终无法激活。
table: versions
steps:
- en: "Use KubeSphere 3.1 or later, or Kubernetes 1.18."
  zh: "改用 KubeSphere 3.1 或更新版本，或者 Kubernetes 1.18。"
- en: "To stay as you are, replace the webhook's certificate and `caBundle` with ones that have a SAN, as in the issue that the login FAQ links to, and restart ks-controller-manager."
  zh: "若不想换版本，请按登录常见问题所链接的 issue，把 webhook 的证书和 `caBundle` 换成带 SAN 的，再重启 ks-controller-manager。"
signatures:
- {text: "certificate relies on legacy Common Name field", weight: 0.95, near: [webhook, ks-controller-manager]}
cues:
- {words: "webhook + common name|x509ignorecn", weight: 0.75}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "webhook certificate relies on legacy Common Name"
  - "cannot log in to 3.0 on Kubernetes 1.19"
  - "use SANs error from ks-controller-manager"
  - "admin is never activated on 1.19"
  - "x509ignoreCN in the controller log"
  - "the error tells me to set GODEBUG x509ignoreCN=0"
  - "admin never activates and the log mentions SANs"
  - "the user webhook rejects a CN-only certificate"
  zh:
  - "webhook 证书使用了旧的 Common Name"
  - "k8s 1.19 上装 3.0 登录不了"
  - "ks-controller-manager 提示 use SANs"
  - "1.19 上 admin 一直未激活"
  - "日志里有 x509ignoreCN"
  - "日志让我设置 x509ignoreCN=0"
  - "提示证书依赖旧的 Common Name"
  - "3.0 的 admin 激活不了，报 SANs"
  - "webhook 证书没有 SAN 字段"
causes: [account-not-active, login-failed, installer-task-failed, ks-webhook-unreachable]
checks:
- {use: ks-controller-log}
questions:
- ask:
    en: Is this KubeSphere 3.0 on Kubernetes 1.19 or later?
    zh: 是否在 Kubernetes 1.19 及以上版本运行 KubeSphere 3.0？
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/access-control/cannot-login.md
- https://github.com/kubesphere/kubesphere/issues/3132
examples:
  match:
  - "failed calling webhook \"validating-user.kubesphere.io\": x509: certificate relies on legacy Common Name field, use SANs"
