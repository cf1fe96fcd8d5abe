id: member-kubeconfig-expired
kind: incident
stage: multicluster
certainty: confirmed
title:
  en: The host's copy of the member's kubeconfig has expired
  zh: 主集群保存的成员集群 kubeconfig 已过期
explanation:
  en: The host keeps the kubeconfig that was imported, and its client certificate usually lasts a year. Renewing the member's certificates does not update that copy.
  zh: 主集群保存的是导入时的 kubeconfig，其客户端证书通常只有一年有效期。在成员集群上续期证书不会更新这份副本。
steps:
- en: "Direct connection: renew the member's certificates, then use Update KubeConfig in Cluster Management (3.3 and later)."
  zh: 直接连接：先续期成员集群的证书，再在“集群管理”中“更新 KubeConfig”（3.3 及以上）。
- en: "Agent connection: restart tower on the host."
  zh: 代理连接：重启主集群上的 tower。
signatures:
- {text: "KubeConfigCertExpiresInSevenDays", weight: 0.75}
- {text: "the server has asked for the client to provide credentials", weight: 0.72, near: ["cluster_controller.go"]}
cues:
- {words: "$multicluster + kubeconfig + $expired", weight: 0.85}
- {words: "$multicluster + $certificate + $expired|renew|更新|续期", weight: 0.6}
- {words: "member|成员集群|子集群 + a year|one year|一年|renewed|续期 + offline|$not-ready|$unreachable|$fail", weight: 0.72}
- {words: "member|成员集群 + host|主集群 + $certificate + renew|续 + unauthorized|credentials", weight: 0.78}
phrasings:
  en:
  - "member kubeconfig is about to expire"
  - "member lost after a year"
  - "unauthorized after renewing the member's certs"
  - "update the member kubeconfig"
  - "kubeconfig expired warning"
  - "the host console warns that a cluster's KubeConfig has expired"
  - "the member works alone but the host gets Unauthorized since its certs were rotated"
  - "how to update the imported kubeconfig"
  - "the member dropped off after a year"
  - "we renewed the member's certificates and the host lost it"
  - "the member's certificates were renewed and the host is now asked for credentials"
  zh:
  - "成员集群 kubeconfig 即将到期"
  - "一年后成员集群失联"
  - "续期证书后成员集群未授权"
  - "更新成员集群 kubeconfig"
  - "提示 kubeconfig 已过期"
  - "主集群提示 kubeconfig 即将过期"
  - "成员集群换过证书后就失联了"
  - "纳管一年后变成未就绪"
  - "导入时用的凭证到期了"
  - "成员集群用了一年后失联"
  - "成员集群续期证书后主集群连不上了"
  - "member 续期证书后 host 访问它报 Unauthorized"
causes: [member-cluster-not-ready]
see_also: [howto-renew-certs]
questions:
- ask: {en: "Was the member imported about a year ago?", zh: "该成员集群是否大约在一年前导入？"}
commands:
- run: kubectl get clusters.cluster.kubesphere.io ${CLUSTER} -o jsonpath='{.spec.connection.kubeconfig}' | base64 -d | awk '/client-certificate-data/ {print $2}' | base64 -d | openssl x509 -noout -enddate
  purpose: {en: "See the expiry date, on the host", zh: "在主集群上查看到期时间"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: a past date.", zh: "异常：日期已过。"}
- run: "kubectl -n kubesphere-system rollout restart deploy/tower"
  purpose: {en: "Restart tower on the host", zh: "在主集群上重启 tower"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 2
sources:
- https://github.com/kubesphere/kubesphere/issues/4426
- https://github.com/kubesphere/kubesphere/issues/6136
- https://github.com/kubesphere/kubesphere/pull/4562
examples:
  match:
  - "KubeSphere says the member cluster's kubeconfig has expired"
  - "成员集群提示 kubeconfig 过期了"
