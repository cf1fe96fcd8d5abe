id: apiserver-cert-missing-address
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: The API server's certificate does not cover this address
  zh: API Server 的证书不包含这个地址
explanation:
  en: The certificate lists the names and IPs known at install time. A public IP, a new load balancer or a changed node address is not among them, so clients refuse it.
  zh: 证书里只有安装时已知的域名和 IP。公网 IP、新的负载均衡或变更后的节点地址不在其中，所以客户端会拒绝连接。
steps:
- en: "Quickest: connect by a listed name. Point `lb.kubesphere.local` at the address in the client's hosts file."
  zh: 最快的办法是用证书里已有的名字访问：在客户端的 hosts 文件中把 `lb.kubesphere.local` 指向该地址。
- en: "For a new cluster, list the address under `kubernetes.apiserverCertExtraSans`. In KubeKey 4, that is `kubernetes.apiserver.certSANs`."
  zh: "新建集群时，把该地址写入 `kubernetes.apiserverCertExtraSans`。在 KubeKey 4 中对应 `kubernetes.apiserver.certSANs`。"
- en: For a running one, add it to kubeadm's `certSANs`, move the old `apiserver.crt` and key aside, run `kubeadm init phase certs apiserver` with that configuration, and restart the API server.
  zh: 已运行的集群：把地址加入 kubeadm 的 `certSANs`，移走旧的 `apiserver.crt` 和私钥，用该配置执行 `kubeadm init phase certs apiserver`，再重启 API Server。
signatures:
- {text: "x509: certificate is valid for", weight: 0.88, near: ["Unable to connect to the server", ":6443"]}
- {text: "certificate is valid for 10.233.0.1", weight: 0.88}
- {text: "certificate is valid for 10.96.0.1", weight: 0.85}
- {text: "certificate apiserver is invalid", weight: 0.85}
cues:
- {words: "kubectl|kubeconfig|apiserver + public ip|公网|外网 + $certificate", weight: 0.7}
- {words: "certsans|apiservercertextrasans + $fail|$missing", weight: 0.6}
- {words: "certsans|apiservercertextrasans|apiserver-cert-extra-sans|extra sans", weight: 0.8}
- {words: "apiserver|api server + $certificate + add|增加|添加|加上 + ip|domain|域名 + !$expired", weight: 0.75}
phrasings:
  en:
  - "certificate is valid for other addresses"
  - "kubectl over the public IP gives x509"
  - "add an IP to the apiserver certificate"
  - "new VIP is not in the cert"
  - "remote kubeconfig certificate error"
  - "Lens says the certificate is valid for 10.233.0.1 and not my address"
  - "remote kubectl through the elastic IP is rejected"
  - "the new VIP is not in the SAN list"
  - "add a domain or IP to the API server's certificate"
  - "update certSANs on a running cluster"
  - "reach the apiserver through a new EIP"
  - "set apiserver-cert-extra-sans in kk"
  - "hostname mismatch through a new load balancer name"
  - "only insecure-skip-tls-verify works"
  zh:
  - "证书对这个 IP 无效"
  - "用公网 IP 访问 kubectl 报 x509"
  - "给 apiserver 证书加 IP"
  - "新的 VIP 不在证书里"
  - "远程使用 kubeconfig 证书报错"
  - "用外网 IP 连集群提示证书不包含该地址"
  - "本地 kubectl 远程连接报 x509 valid for"
  - "apiserver 证书里没有新的 VIP"
  - "想给证书加 SAN"
  - "给 apiserver 证书增加 IP 或域名"
  - "已有集群怎么更新 certSANs"
  - "给 apiserver 绑了弹性 IP，证书不包含它"
causes: [kubeadm-join-failed, member-cluster-not-ready, existing-cluster-not-answering]
questions:
- ask: {en: 'Do you connect by a public IP, a new load balancer or another address added after the install?', zh: 你是否通过公网 IP、新的负载均衡器或安装后才有的其他地址连接？}
commands:
- run: sudo openssl x509 -noout -text -in /etc/kubernetes/pki/apiserver.crt | grep -A1 'Alternative Name'
  purpose: {en: List the covered names, zh: 列出证书包含的名字}
  where: control-plane
  risk: read-only
  expect: {en: 'Good: your address is listed.', zh: 正常：其中有你访问的地址。}
- run: echo '${API_ADDRESS} lb.kubesphere.local' | sudo tee -a /etc/hosts
  purpose: {en: Reach the API by a listed name, zh: 用证书中已有的名称访问 API}
  where: client
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubernetes/kubeadm/issues/1447
- https://github.com/kontena/pharos-cluster/issues/434
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/03-kubernetes.yaml
examples:
  match:
  - "Unable to connect to the server: x509: certificate is valid for 10.233.0.1, 192.0.2.10, 127.0.0.1, not 198.51.100.10"
  - "kubectl 通过公网 IP 访问时报证书错误"
