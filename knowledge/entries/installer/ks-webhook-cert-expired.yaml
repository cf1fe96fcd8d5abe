id: ks-webhook-cert-expired
kind: incident
stage: installer
certainty: likely
title:
  en: The webhook's certificate is outside its validity period
  zh: Webhook 证书不在有效期内
explanation:
  en: This is ks-controller-manager's own certificate, which renewing the cluster's certificates does not touch. "Is before" means that a clock was wrong when it was made; "is after" means that it has expired. From 3.2 it lasts ten years, so check the clocks in either case.
  zh: 这是 ks-controller-manager 自己的证书，续期集群证书不会更新它。报错中的 “is before” 表示签发时某台机器的时间不对，“is after” 表示证书已过期。从 3.2 起它的有效期为十年，所以两种情况都应先检查时间。
steps:
- en: Correct the clocks. A certificate dated in the future starts working at that time.
  zh: 校正各节点时间。生效时间在未来的证书，到点后会自行恢复。
- en: If it has expired, issue a new one into ks-controller-manager-webhook-cert and the webhooks' `caBundle`, then restart ks-controller-manager.
  zh: 如果已过期，重新签发并写入 ks-controller-manager-webhook-cert 和各 Webhook 的 `caBundle`，然后重启 ks-controller-manager。
signatures:
- {text: "ks-controller-manager.kubesphere-system.svc <...> certificate has expired or is not yet valid", weight: 0.92}
- {text: "failed calling webhook \"<name>.iam.kubesphere.io\" <...> certificate has expired", weight: 0.88}
- {text: "failed calling webhook \"<name>.quota.kubesphere.io\" <...> certificate has expired", weight: 0.88}
cues:
- {words: "webhook + $certificate + $expired + !s2i|$devops", weight: 0.7}
phrasings:
  en:
  - "the users webhook certificate has expired"
  - "updating a user fails with not yet valid"
  - "ks-controller-manager certificate expired"
  - "webhook x509 error after renewing cluster certs"
  - "cannot edit users because of an expired certificate"
  - "editing an account gives x509 expired from users.iam.kubesphere.io"
  - "I renewed the kubeadm certs but the validating webhook is still expired"
  - "ks-webhook-server-cert is past its date"
  zh:
  - "users webhook 证书过期"
  - "修改用户提示证书尚未生效"
  - "ks-controller-manager 证书过期"
  - "续期集群证书后 webhook 仍报 x509"
  - "证书过期导致无法编辑用户"
  - "改用户时 webhook 报证书过期"
  - "k8s 证书续过了，创建用户还是 x509 expired"
  - "ks-controller-manager 的证书还没到生效时间"
  - "validating webhook 证书到期"
causes: [account-not-active, installer-task-failed, login-failed, ks-webhook-unreachable]
questions:
- ask:
    en: Does the error say "is before" or "is after"?
    zh: 报错里是 “is before” 还是 “is after”？
  answers:
  - {en: "Is before", zh: "is before", points_to: [clock-skew], output: ["is before"]}
  - {en: "Is after", zh: "is after", points_to: [ks-webhook-cert-expired], output: ["is after"]}
commands:
- run: kubectl -n kubesphere-system get secret ks-controller-manager-webhook-cert -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -dates; date -u
  purpose: {en: "Compare the certificate's dates with now", zh: "对比证书有效期和当前时间"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: now lies between them.", zh: "正常：当前时间在两者之间。"}
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/6117
- https://github.com/kubesphere/kubesphere/issues/3761
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/ks-core/files/ks-core/templates/webhook.yaml
examples:
  match:
  - "failed calling webhook \"users.iam.kubesphere.io\": x509: certificate has expired or is not yet valid: current time 2024-03-01T01:00:00Z is after 2024-02-14T06:08:48Z"
  - "failed calling webhook \"users.iam.kubesphere.io\": Post \"https://ks-controller-manager.kubesphere-system.svc:443/validate-email-iam-kubesphere-io-v1alpha2\": x509: certificate has expired or is not yet valid"
  - KubeSphere 修改用户报错，webhook 证书过期了
