id: etcd-certs-mismatch
kind: incident
stage: etcd
certainty: likely
title:
  en: etcd's certificates belong to another install or address
  zh: etcd 证书属于另一次安装或另一个地址
explanation:
  en: KubeKey reuses etcd certificates that it finds in its `kubekey` directory or on the nodes. After a change of addresses, or a partial cleanup, they no longer cover the nodes' IPs or come from different CAs.
  zh: KubeKey 会复用它在 `kubekey` 目录或节点上找到的 etcd 证书。改过地址或清理不彻底之后，这些证书可能不再包含节点的 IP，或来自不同的 CA。
steps:
- en: 'Only on a cluster with no data yet: uninstall it with its etcd, move KubeKey''s `pki` directory aside, and install again.'
  zh: 仅限还没有数据的集群：连同 etcd 一起卸载，移走 KubeKey 的 `pki` 目录，再重新安装。
- en: On a cluster in use, keep the CA and take an etcd snapshot before you reissue anything.
  zh: 如果集群正在使用，请保留 CA，并在重新签发证书之前先做 etcd 快照。
signatures:
- {text: "x509: certificate is valid for", weight: 0.85, near: ["etcd cluster is unavailable", ":2379", ":2380"]}
- {text: "x509: certificate signed by unknown authority", weight: 0.82, near: ["etcd cluster is unavailable", ":2379", ":2380", "authority certificate \"etcd-ca\""]}
- {text: "remote error: tls: bad certificate", weight: 0.55, near: ["rejected connection", "etcd cluster is unavailable"]}
- {text: "does not match any of DNSNames", weight: 0.75, needs: ["etcd"]}
- {text: "private key does not match public key", weight: 0.75, near: ["etcd"]}
- {text: "open /etc/ssl/etcd/ssl/<file>: no such file or directory", weight: 0.5}
- {text: "not signed by CA certificate", weight: 0.85, near: ["[GenerateETCDCerts] exec failed"], not_near: ["expired or is not yet valid"]}
- {text: "is unhealthy: failed to commit proposal", weight: 0.75, near: ["x509: certificate signed by unknown authority", "x509: certificate is valid for"]}
cues:
- {words: "etcd + $certificate + $mismatch|$untrusted|bad + !$monitoring", weight: 0.65}
- {words: "etcd + $certificate + $fail + !$monitoring + !$expired", weight: 0.5}
- {words: "etcd + ip + $change|改了|换了 + $again + $fail|$crash", weight: 0.75}
- {words: "etcd + san|sans + $fail|$mismatch + !$monitoring", weight: 0.65}
phrasings:
  en:
  - "etcd certificate is valid for other IPs"
  - "etcd rejects connections with bad certificate"
  - "unknown authority in the etcd health check"
  - "changed IPs and etcd fails TLS"
  - "old etcd certs were reused"
  - "etcd logs rejected connection remote error tls"
  - "I corrected the IPs in the config and etcdctl now gives x509"
  - "the member certificate does not list the new node"
  zh:
  - "etcd 证书里没有这个 IP"
  - "etcd 提示 bad certificate"
  - "etcd 健康检查报证书不受信任"
  - "改了 IP 后 etcd 证书不对"
  - "复用了旧的 etcd 证书"
  - "etcd 日志一直 rejected connection"
  - "改了配置里的 IP 再装，etcd 报 x509"
  - "etcd 证书里没有新节点的地址"
  - "复用旧的 kubekey 目录后 etcd 握手失败"
causes: [etcd-health-check-failed, kubeadm-preflight-failed]
checks:
- {use: etcd-health, suggests: [certificate]}
- {use: etcd-log}
see_also: [howto-uninstall]
commands:
- run: sudo sh -c 'cd /etc/ssl/etcd/ssl; sha256sum ca.pem ca.crt; for f in member-*.pem server.crt; do openssl x509 -noout -text -in $f; done' 2>/dev/null | grep -E ' ca\.|IP Address'
  purpose: {en: Show the CA and the covered addresses, zh: 查看 CA 和证书包含的地址}
  where: etcd-node
  risk: read-only
  expect: {en: 'Good: the same sum everywhere, and every etcd IP.', zh: 正常：各节点校验和相同，且包含所有 etcd 的 IP。}
  step: 2
- run: ./kk delete cluster -f ${CONFIG}
  purpose: {en: Remove the cluster (KubeKey 1 to 3), zh: 删除集群（KubeKey 1 至 3）}
  where: kk-host
  risk: destructive
  step: 1
  skip_when: kubekey >= 4
  loses: {en: 'the cluster, its etcd data and its local volumes', zh: 集群及其 etcd 数据和本地存储卷}
- run: ./kk delete cluster -i inventory.yaml -c config.yaml --set delete.etcd=true --with-data
  purpose: {en: Remove the cluster with its etcd (KubeKey 4), zh: 连同 etcd 删除集群（KubeKey 4）}
  where: kk-host
  risk: destructive
  step: 1
  skip_when: kubekey < 4
  loses: {en: "the cluster, all its etcd data, and the data on any disks that kk set up for it", zh: 集群、其全部 etcd 数据，以及 kk 为它配置的磁盘上的数据}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/certs.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/templates/etcd_env.go
- https://github.com/kubesphere/kubekey/issues/1129
- https://github.com/kubesphere/kubekey/issues/1096
- https://github.com/kubesphere/kubekey/issues/2112
- https://github.com/kubesphere/kubekey/blob/v3.1.12/cmd/kk/pkg/utils/certs/certs.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/etcd/install/templates/etcd.env
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/playbooks/delete_cluster.yaml
examples:
  match:
  - "etcd health check failed\nError: client: etcd cluster is unavailable or misconfigured; error #0: x509: certificate is valid for 127.0.0.1, 192.0.2.10, not 192.0.2.20"
  - "etcd complains that its certificate does not match"
  - "{\"level\":\"warn\",\"msg\":\"retrying of unary invoker failed\",\"error\":\"transport: authentication handshake failed: x509: certificate signed by unknown authority\"}\nhttps://192.0.2.7:2379 is unhealthy: failed to commit proposal: context deadline exceeded\nError: unhealthy cluster"
