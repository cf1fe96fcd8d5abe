id: etcd-node-cert-not-issued
kind: incident
stage: etcd
certainty: confirmed
title:
  en: "An old KubeKey asks for an etcd client certificate that it never made"
  zh: "旧版 KubeKey 要用一张它从未生成的 etcd 客户端证书"
explanation:
  en: "KubeKey makes `node-NAME.pem` only for control-plane hosts, but old releases look for the one named after the first etcd host. If that host is no control plane, the file does not exist. KubeKey 1.0 fails in kubeadm; 1.1, 1.2.0 and 2.0 fail when deploying KubeSphere."
  zh: "KubeKey 只为控制平面主机生成 `node-主机名.pem`，而旧版本会按第一台 etcd 主机的名字去找。如果该主机不是控制平面，文件就不存在。KubeKey 1.0 在 kubeadm 阶段失败，1.1、1.2.0 和 2.0 在部署 KubeSphere 时失败。"
steps:
- en: Use KubeKey 2.1.0 or later, or, for a new cluster, list a control-plane host first under `etcd`.
  zh: 改用 KubeKey 2.1.0 或更新的版本；新建集群时也可以把一台控制平面主机写在 `etcd` 组的第一位。
- en: Or, in `/etc/ssl/etcd/ssl` on each control plane, copy its own `node-NAME.pem` and key to the names in the error, keeping the permissions. This follows from the source; no report confirms it.
  zh: 或者在每个控制平面的 `/etc/ssl/etcd/ssl` 中，把它自己的 `node-NAME.pem` 和私钥复制为报错中的名称，并保持权限不变。此方法依据源码得出，尚无报告证实。
signatures:
- {text: "/etc/ssl/etcd/ssl/node-<name>.pem: no such file or directory", weight: 0.6, near: ["couldn't load external etcd's", "kube-etcd-client-certs"]}
cues:
- {words: "etcd + pem + node + $missing", weight: 0.45}
conditions:
- {when: "kubekey >= 2.1", effect: rule-out}
- {when: "kubekey < 2.1", effect: raise}
phrasings:
  en:
  - "node-NAME.pem is missing and only member certificates exist"
  - "kk cannot create kube-etcd-client-certs when etcd is on separate hosts"
  - "kubeadm looks for a node certificate named after my etcd host"
  zh:
  - "只有 member 证书，没有 node 开头的 pem"
  - "etcd 单独部署时创建 kube-etcd-client-certs 失败"
  - "kubeadm 找不到以 etcd 主机命名的 node 证书"
causes: [etcd-certs-mismatch, kubeadm-preflight-failed]
questions:
- ask: {en: "Is your KubeKey older than 2.1, and the missing file named after an etcd host that is no control plane?", zh: "KubeKey 是否低于 2.1，且缺失的文件以一台非控制平面的 etcd 主机命名？"}
commands:
- run: "sudo ls /etc/ssl/etcd/ssl"
  purpose: {en: "List the certificates", zh: "列出证书"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: member- files for that host, but no node- files.", zh: "异常：该主机只有 member- 文件，没有 node- 文件。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v1.0.1/pkg/cluster/etcd/tmpl/certs.go
- https://github.com/kubesphere/kubekey/blob/v1.0.1/pkg/cluster/kubernetes/tmpl/kubeadm.go
- https://github.com/kubesphere/kubekey/blob/v1.1.1/pkg/kubesphere/kubesphere.go
- https://github.com/kubesphere/kubekey/blob/v2.0.0/pkg/kubesphere/tasks.go
- https://github.com/kubesphere/kubekey/blob/v2.1.0/pkg/kubesphere/tasks.go
- https://github.com/kubesphere/kubekey/blob/v1.2.0/pkg/kubesphere/kubesphere.go
- https://github.com/kubesphere/kubekey/issues/791
examples:
  match:
  - "KubeKey v1.0.0\n[ERROR ExternalEtcdVersion]: couldn't load external etcd's certificate and key pair /etc/ssl/etcd/ssl/node-etcd1.pem, /etc/ssl/etcd/ssl/node-etcd1-key.pem: open /etc/ssl/etcd/ssl/node-etcd1.pem: no such file or directory"
