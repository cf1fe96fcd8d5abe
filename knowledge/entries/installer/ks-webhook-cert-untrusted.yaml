id: ks-webhook-cert-untrusted
kind: incident
stage: installer
certainty: likely
title:
  en: The webhook's certificate does not match its registered CA
  zh: Webhook 证书与注册的 CA 不匹配
explanation:
  en: From 3.2, the ks-core chart makes a new CA and certificate each time it is applied. If ks-controller-manager still serves the old one, or a webhook registration survived an earlier install, the API server distrusts it. This is read from the chart, and no report confirms the fix.
  zh: 从 3.2 起，ks-core Chart 每次应用都会生成新的 CA 和证书。如果 ks-controller-manager 仍在使用旧证书，或 Webhook 注册项是上次安装留下的，API Server 就不会信任它。这是根据 Chart 推断的，还没有报告证实该修复办法。
steps:
- en: Restart ks-controller-manager so that it loads the current certificate.
  zh: 重启 ks-controller-manager，让它加载当前证书。
- en: "If the Secret's `ca.crt` and the webhook's `caBundle` still differ, copy the first into the second."
  zh: "如果 Secret 的 `ca.crt` 与 webhook 的 `caBundle` 仍不一致，把前者复制到后者。"
- en: "When upgrading 4.x, use 4.1.3 or later: it stops the old ks-controller-manager before starting the new one, to avoid this error."
  zh: "升级 4.x 时请使用 4.1.3 及以上版本：它会先停止旧的 ks-controller-manager 再启动新的，以避免该错误。"
  skip_when: "kubesphere < 4"
signatures:
- {text: "ks-controller-manager.kubesphere-system.svc <...> certificate signed by unknown authority", weight: 0.9}
- {text: "certificate signed by unknown authority", weight: 0.88, near: ["iam.kubesphere.io", "validating-user.kubesphere.io", "quota.kubesphere.io"]}
- {text: "certificate signed by unknown authority", weight: 0.68, near: ["failed calling webhook \"validating-cluster.kubesphere.io\""]}
cues:
- {words: "webhook + $untrusted", weight: 0.75}
phrasings:
  en:
  - "changing the password fails with certificate signed by unknown authority"
  - "the users webhook has an x509 error"
  - "cannot create users after reinstalling"
  - "caBundle does not match"
  - "webhook certificate is not trusted"
  - "the first-login password change is refused with x509"
  - "crypto/rsa verification error for ks-controller-manager-ca"
  - "adding a user fails with unknown authority after the installer ran twice"
  zh:
  - "改密码时报证书不受信任"
  - "users webhook 报 x509 错误"
  - "重装后无法创建用户"
  - "caBundle 不匹配"
  - "webhook 证书校验失败"
  - "首次登录改密码报 x509 未知机构"
  - "重装后新建用户提示证书不被信任"
  - "webhook 的 caBundle 对不上"
  - "修改用户信息报 unknown authority"
causes: [host-cluster-not-ready, account-not-active, installer-task-failed, login-failed, ks-webhook-unreachable]
questions:
- ask:
    en: Was KubeSphere reinstalled or upgraded on this cluster?
    zh: 这个集群是否重装或升级过 KubeSphere？
commands:
- run: kubectl -n kubesphere-system get secret ks-controller-manager-webhook-cert -o jsonpath='{.data.ca\.crt}' | sha256sum; kubectl get validatingwebhookconfiguration users.iam.kubesphere.io -o jsonpath='{.webhooks[0].clientConfig.caBundle}' | sha256sum
  purpose: {en: "Compare the two CAs", zh: "对比两个 CA"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: the same checksum twice.", zh: "正常：两个校验值相同。"}
  step: 2
- run: kubectl -n kubesphere-system rollout restart deploy/ks-controller-manager
  purpose: {en: "Load the current certificate", zh: "加载当前证书"}
  where: control-plane
  risk: changes
  step: 1
- run: "ca=$(kubectl -n kubesphere-system get secret ks-controller-manager-webhook-cert -o jsonpath='{.data.ca\\.crt}'); test -n \"$ca\" && kubectl patch validatingwebhookconfiguration users.iam.kubesphere.io --type=json -p '[{\"op\":\"replace\",\"path\":\"/webhooks/0/clientConfig/caBundle\",\"value\":\"'\"$ca\"'\"}]'"
  purpose: {en: "Give the webhook the current CA", zh: "把当前 CA 写入 webhook"}
  where: control-plane
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/issues/572
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/ks-core/files/ks-core/templates/webhook.yaml
- https://github.com/kubesphere/kubesphere/commit/a819b24d53c605bfd4dca423fb469f572beff5d0
examples:
  match:
  - "failed calling webhook \"users.iam.kubesphere.io\": Post \"https://ks-controller-manager.kubesphere-system.svc:443/validate-email-iam-kubesphere-io-v1alpha2?timeout=30s\": x509: certificate signed by unknown authority"
  - KubeSphere 创建用户报错，说 webhook 的证书不受信任
