id: s2i-webhook-cert-expired
kind: incident
stage: components
certainty: confirmed
title:
  en: The certificate bundled with DevOps' S2I webhook has expired
  zh: DevOps 自带的 S2I Webhook 证书已过期
explanation:
  en: The DevOps chart, up to 3.4.1, ships a fixed certificate for its S2I webhook, signed by a CA that expired on 14 February 2024. Since then, applying the S2I templates fails and so does the DevOps task. Your cluster's own certificates are not involved.
  zh: 直到 3.4.1，DevOps Chart 都为 S2I Webhook 内置了一张固定的证书，签发它的 CA 已于 2024 年 2 月 14 日过期。此后应用 S2I 模板会失败，DevOps 任务也随之失败。这与集群自身的证书无关。
steps:
- en: "Put a new CA and certificate in the s2i-webhook-server-cert Secret, and the CA in the S2I webhooks' `caBundle`, then restart s2ioperator. Those of ks-installer v3.4.1-patch.0 last until 2051."
  zh: "把新的 CA 和证书写入 Secret s2i-webhook-server-cert，把 CA 写入 S2I webhook 的 `caBundle`，再重启 s2ioperator。ks-installer v3.4.1-patch.0 中的证书有效期到 2051 年。"
- en: "They are in its DevOps chart; or issue your own, for webhook-server-service.kubesphere-devops-system.svc. A later installer run may put the old ones back. This is known only for 3.x."
  zh: "它们在该版本的 DevOps chart 中；也可以为 webhook-server-service.kubesphere-devops-system.svc 自行签发。之后再运行安装器可能恢复旧证书。目前只在 3.x 上发现此问题。"
signatures:
- {text: "webhook-server-service.kubesphere-devops-system.svc <...> certificate has expired", weight: 0.95}
- {text: "is after 2024-02-14T06:08:48Z", weight: 0.92, not_near: ["ks-controller-manager.kubesphere-system.svc", "webhook \"users.iam.kubesphere.io", "webhook \"resourcesquotas.quota.kubesphere.io"]}
- {text: "failed calling webhook \"s2ibuilder", weight: 0.5, not_near: ["context deadline exceeded", "connection refused", "no endpoints available"]}
- {text: "remote error: tls: bad certificate", weight: 0.65, needs: [s2ioperator, "devops status is failed"]}
cues:
- {words: "s2i|b2i|devops + $certificate + $expired", weight: 0.75}
- {words: "devops|s2i|s2ioperator + bad certificate", weight: 0.7}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "the devops install fails with an expired certificate"
  - "s2ibuildertemplate webhook x509 error"
  - "S2I builds fail since February 2024"
  - "cannot patch S2iBuilderTemplate"
  - "image builder certificate expired"
  - "task devops status is failed with x509 on a brand new cluster"
  - "ks-devops helm install cannot create the S2I templates"
  - "the error says the current time is after 2024-02-14"
  zh:
  - "安装 devops 提示证书过期"
  - "s2ibuildertemplate webhook 报 x509"
  - "2024 年 2 月之后 S2I 构建失败"
  - "无法更新 S2iBuilderTemplate"
  - "镜像构建器证书过期"
  - "全新集群开 DevOps 却报证书过期"
  - "s2ibuildertemplate 创建不了"
  - "报错里的到期时间是 2024-02-14"
  - "镜像构建器提示 webhook x509"
causes: [installer-task-failed, jenkins-not-ready, installer-wait-hang]
checks:
- {use: installer-log}
questions:
- ask: {en: "Does the error name an s2i webhook?", zh: "报错中是否提到 s2i 的 Webhook？"}
commands:
- run: kubectl -n kubesphere-devops-system get secret s2i-webhook-server-cert -o jsonpath='{.data.caBundle}' | base64 -d | openssl x509 -noout -enddate
  purpose: {en: "Read the CA's expiry date", zh: "查看 CA 的过期时间"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: Feb 14 2024.", zh: "异常：Feb 14 2024。"}
sources:
- https://github.com/kubesphere/kubesphere/issues/6058
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-devops/files/ks-devops/charts/ks-devops-0.2.2.tgz
- https://github.com/kubesphere/ks-installer/issues/2282
- https://github.com/kubesphere/kubesphere/issues/6047
- https://github.com/kubesphere/ks-installer/blob/v3.4.1-patch.0/roles/ks-devops/files/ks-devops/charts/ks-devops-0.2.3.tgz
examples:
  match:
  - "failed calling webhook \"s2ibuildertemplate.kb.io\": Post \"https://webhook-server-service.kubesphere-devops-system.svc:443/validate\": x509: certificate has expired or is not yet valid"
  - KubeSphere 开启 devops 失败，提示 s2i 证书过期
