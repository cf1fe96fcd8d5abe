id: csr-signing-disabled
kind: incident
stage: installer
certainty: confirmed
title:
  en: The cluster does not sign certificate requests
  zh: 集群没有启用证书签发
explanation:
  en: KubeSphere makes each user's kubeconfig from a CertificateSigningRequest. On RKE and some hand-built clusters the controller-manager has no signing CA, so requests are approved but never issued.
  zh: KubeSphere 通过 CertificateSigningRequest 为每个用户生成 kubeconfig。在 RKE 和一些手工搭建的集群上，controller-manager 没有配置签发用的 CA，请求会被批准却始终不会签发。
steps:
- en: Start kube-controller-manager with `--cluster-signing-cert-file` and `--cluster-signing-key-file`. On RKE, they are /etc/kubernetes/ssl/kube-ca.pem and kube-ca-key.pem.
  zh: 为 kube-controller-manager 加上 `--cluster-signing-cert-file` 和 `--cluster-signing-key-file`。在 RKE 中分别是 /etc/kubernetes/ssl/kube-ca.pem 和 kube-ca-key.pem。
signatures:
- {text: "the signed certificate did not appear on the resource", weight: 0.88, generic: true}
cues:
- {words: "csr + not issued|never issued|not signed|没有签发|不签发|未签发", weight: 0.72}
- {words: "rke|rancher + ks-account|kubeconfig + $crash|$empty", weight: 0.55}
- {words: "rke|rancher + kubeconfig + $missing|$empty + user|users|certificate|用户|证书 + $console|$kubesphere", weight: 0.74}
phrasings:
  en:
  - "the CSR is approved but never issued"
  - "ks-account crashes on an RKE cluster"
  - "my kubeconfig has no client certificate"
  - "CSR signing is not enabled"
  - "KubeSphere on Rancher cannot generate a kubeconfig"
  - "kubectl get csr shows Approved with no Issued"
  - "the web kubectl has an empty user certificate on Rancher"
  - "user kubeconfigs are never generated"
  zh:
  - "CSR 已批准但没有签发"
  - "RKE 集群上 ks-account 起不来"
  - "kubeconfig 里没有客户端证书"
  - "没有开启 CSR 签发"
  - "Rancher 集群上生成不了 kubeconfig"
  - "csr 只有 Approved 没有 Issued"
  - "RKE 集群上用户的 kubeconfig 是空的"
  - "二进制搭的集群生成不了用户证书"
  - "controller-manager 没配签名参数"
  - "证书请求已批准却没有签发，用户的 kubectl 工具用不了"
causes: [installer-task-failed, ks-account-waiting]
checks:
- {use: signing-requests, suggests: [unissued], refutes: [issued]}
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/README.md
- https://github.com/rancher/rancher/issues/28234
- https://github.com/kubesphere/ks-installer/blob/v3.0.0/roles/ks-devops/s2i/files/s2i/certs.sh
examples:
  match:
  - "KubeSphere on RKE fails: the user's CSR is approved but never issued"
