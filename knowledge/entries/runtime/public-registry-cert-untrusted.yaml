id: public-registry-cert-untrusted
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "The node does not trust a public registry's certificate"
  zh: "节点不信任公共镜像仓库的证书"
explanation:
  en: "Public registries have certificates that any current system trusts. So a proxy or firewall on the way replaces the certificate, or the node's CA bundle is missing or old."
  zh: "公共仓库的证书受所有较新系统的信任。因此要么是沿途的代理或防火墙替换了证书，要么是节点的 CA 证书包缺失或过旧。"
steps:
- en: "If your network inspects TLS, get its CA from its administrators, trust it on every node, and restart the runtime. The first command is for Ubuntu, the second for RHEL."
  zh: "如果所在网络会解密 TLS，请向管理员索取其 CA，在每个节点上信任它并重启运行时。第一条命令用于 Ubuntu，第二条用于 RHEL。"
- en: "Otherwise install or update the `ca-certificates` package, and restart the runtime."
  zh: "否则请安装或更新 `ca-certificates` 软件包，并重启运行时。"
signatures:
- {text: "x509: certificate signed by unknown authority", weight: 0.9, near: ["https://registry.k8s.io", "https://k8s.gcr.io", "https://registry-1.docker.io", "https://auth.docker.io", "https://quay.io", "https://ghcr.io", "https://gcr.io", "docker.pkg.dev", "cloudflare.docker.com", "https://registry.cn-beijing.aliyuncs.com", "https://hub.kubesphere.com.cn", "image \"registry.k8s.io/"], not_near: ["Unable to connect to the server"]}
phrasings:
  en:
  - "unknown authority when pulling from registry.k8s.io"
  - "our company proxy replaces the certificate of Docker Hub"
  - "pulls of public images fail behind Zscaler"
  zh:
  - "从 registry.k8s.io 拉镜像提示证书颁发者未知"
  - "公司代理替换了 Docker Hub 的证书"
  - "上网行为管理导致公共镜像证书报错"
causes: [image-pull-failed, sandbox-image-unavailable, kubeadm-preflight-failed, docker-hub-unreachable]
checks:
- {use: "registry", suggests: ["untrusted"]}
questions:
- ask: {en: "Does your network inspect HTTPS traffic?", zh: "所在网络是否会解密 HTTPS 流量？"}
commands:
- run: "sudo cp proxy-ca.crt /usr/local/share/ca-certificates/ && sudo update-ca-certificates"
  purpose: {en: "Trust the CA on Ubuntu", zh: "在 Ubuntu 上信任该 CA"}
  where: every-node
  risk: changes
  step: 1
- run: "sudo cp proxy-ca.crt /etc/pki/ca-trust/source/anchors/ && sudo update-ca-trust"
  purpose: {en: "Trust the CA on RHEL", zh: "在 RHEL 上信任该 CA"}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/Juniper/nita/issues/39
- https://github.com/kubernetes/minikube/issues/3613
- https://github.com/aws/eks-anywhere-packages/issues/926
examples:
  match:
  - "failed to pull and unpack image \"quay.io/tigera/operator:v1.36.2\": failed to do request: Head \"https://quay.io/v2/tigera/operator/manifests/v1.36.2\": tls: failed to verify certificate: x509: certificate signed by unknown authority"
  no_match:
  - "Failed to pull image \"harbor.example.com/library/pause:3.9\": Head \"https://harbor.example.com/v2/library/pause/manifests/3.9\": x509: certificate signed by unknown authority"
