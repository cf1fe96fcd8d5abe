id: kubeconfig-stale
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: The kubeconfig is from an earlier cluster or certificate
  zh: kubeconfig 属于旧集群或旧证书
explanation:
  en: Reinstalling creates a new CA, and renewing creates a new admin certificate, but copies in `~/.kube/config` are not always updated. kubectl then distrusts the server, or is told to log in.
  zh: 重装会生成新的 CA，续期会生成新的管理员证书，但 `~/.kube/config` 里的副本不一定会更新。于是 kubectl 不信任服务端，或被要求重新登录。
steps:
- en: Unset `KUBECONFIG` if it points at an old file. Back up `~/.kube/config`, and replace it with the current `admin.conf`.
  zh: 如果 `KUBECONFIG` 指向旧文件，先取消它。备份 `~/.kube/config`，再用当前的 `admin.conf` 替换。
signatures:
- {text: "x509: certificate signed by unknown authority", weight: 0.85, near: ["Unable to connect to the server"]}
- {text: "while trying to verify candidate authority certificate \"kubernetes\"", weight: 0.65, not_near: ["validating-cluster.kubesphere.io", "kubelet.go", "kubelet_node_status", "reflector.go", "cni-installer", "failed calling webhook"]}
- {text: "You must be logged in to the server (Unauthorized)", weight: 0.65, unless: ["check-expiration", "RESIDUAL TIME"]}
- {text: "the server has asked for the client to provide credentials", weight: 0.55}
cues:
- {words: "kubectl + $again + x509|$untrusted|$unauthorized", weight: 0.72}
- {words: "kubectl + $untrusted|$unauthorized", weight: 0.55}
phrasings:
  en:
  - "kubectl unknown authority after reinstalling"
  - "you must be logged in to the server"
  - "kubectl unauthorized after renewing certs"
  - "old kubeconfig no longer works"
  - "crypto/rsa verification error"
  - "after deleting and recreating the cluster kubectl cannot verify the kubernetes CA"
  - "admin.conf works but my own config does not"
  - "the server has asked for the client to provide credentials"
  - "the cluster was rebuilt and my old kubeconfig no longer trusts the server"
  zh:
  - "重装后 kubectl 报证书不受信任"
  - "提示 You must be logged in"
  - "续期证书后 kubectl 未授权"
  - "旧的 kubeconfig 不能用了"
  - "crypto/rsa 校验错误"
  - "删了集群重建后 kubectl 报 x509"
  - "用 admin.conf 可以，默认配置不行"
  - "续完证书 kubectl 提示必须登录"
  - ".kube/config 还是上一个集群的"
causes: [existing-cluster-not-answering]
checks:
- {use: api-ready, proves: [other-ca], suggests: [rejected], refutes: [ready]}
commands:
- run: sudo /usr/local/bin/kubectl --kubeconfig /etc/kubernetes/admin.conf get nodes
  purpose: {en: Try the cluster's own kubeconfig, zh: 用集群自己的 kubeconfig 试一下}
  where: control-plane
  risk: read-only
  expect: {en: A node list means that only your copy is stale., zh: 能列出节点，说明只是你的副本过期了。}
- run: sudo cp -b /etc/kubernetes/admin.conf ~/.kube/config && sudo chown $(id -u):$(id -g) ~/.kube/config
  purpose: {en: 'Replace your copy, keeping a backup', zh: 替换副本并保留备份}
  where: control-plane
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, Helm 3.19, etcd 3.5
sources:
- https://github.com/kubernetes/website/blob/040198615d800ba76f5ab8fede59c6f64731d429/content/en/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm.md
examples:
  match:
  - "Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of \"crypto/rsa: verification error\" while trying to verify candidate authority certificate \"kubernetes\")"
  - "重装集群后 kubectl 报 x509 错误"
