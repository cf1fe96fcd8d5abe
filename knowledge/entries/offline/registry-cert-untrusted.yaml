id: registry-cert-untrusted
kind: incident
stage: offline
certainty: confirmed
title:
  en: The node does not trust the private registry's certificate
  zh: 节点不信任私有仓库的证书
explanation:
  en: The registry uses a self-signed or private CA that the runtime does not know, or its certificate is for another name. KubeKey writes registry settings for containerd only when it installs containerd itself.
  zh: 仓库使用了运行时不认识的自签名证书或私有 CA，或者证书上的名字不匹配。只有 containerd 由 KubeKey 安装时，它才会写入仓库相关配置。
steps:
- en: Trust the registry's CA on every node. The first command is for Debian or Ubuntu, the second for RHEL.
  zh: 把仓库的 CA 加入每个节点的系统信任库，并重启 containerd。Debian、Ubuntu 用第一条命令，RHEL 系用第二条。
  skip_when: runtime == docker
- en: Give Docker the registry's CA on every node. It needs no restart.
  zh: 在每个节点上把仓库的 CA 交给 Docker，无需重启。
  skip_when: runtime == containerd
- en: For kk's own pushes, put the CA at `/etc/docker/certs.d/<registry>/ca.crt` on the kk host, and set `certsPath` to that directory under `registry.auths`.
  zh: kk 自己推送镜像时，把 CA 放到 kk 主机的 `/etc/docker/certs.d/<registry>/ca.crt`，并在 `registry.auths` 下把 `certsPath` 设为该目录。
  methods: [kubekey-3]
- en: For kk's own pushes, set `image_registry.auth.ca_file` to the CA's path on the kk host.
  zh: kk 自己推送镜像时，把 `image_registry.auth.ca_file` 设为 kk 主机上 CA 文件的路径。
  methods: [kubekey-4]
- en: Address the registry by a name on its certificate. If the error says `expired or is not yet valid`, check the node's clock, then renew the certificate.
  zh: 用证书中包含的名称访问仓库。如果报 `expired or is not yet valid`，先检查节点时钟，再更新证书。
- en: 'Last resort: `skipTLSVerify: true` under `auths` (from KubeKey 4.0.4, `image_registry.auth.skip_tls_verify`). Anyone on the path could then swap your images.'
  zh: '最后的办法：在 `auths` 下设置 `skipTLSVerify: true`（KubeKey 4.0.4 起为 `image_registry.auth.skip_tls_verify`）。这样链路上的任何人都可能替换镜像。'
  methods: [kubekey-3, kubekey-4]
signatures:
- {text: "x509: certificate signed by unknown authority", weight: 0.9, not_near: ["https://registry.k8s.io", "https://k8s.gcr.io", "https://registry-1.docker.io", "https://auth.docker.io", "https://quay.io", "https://ghcr.io", "https://gcr.io", "docker.pkg.dev", "cloudflare.docker.com", "https://registry.cn-beijing.aliyuncs.com", "https://hub.kubesphere.com.cn", "image \"registry.k8s.io/"], near: ["/v2/", "failed to pull", "pull image failed", "cannot pull", "docker pull", "crictl pull", "pinging container registry", "docker login"], generic: true}
- {text: "doesn't contain any IP SANs", weight: 0.85, near: ["/v2/"], generic: true}
- {text: "x509: certificate is valid for", weight: 0.8, near: ["/v2/"], generic: true}
- {text: "certificate relies on legacy Common Name", weight: 0.8, near: ["/v2/"], generic: true}
- {text: "Note that CA certificates should use the extension .crt", weight: 0.8}
- {text: "missing client certificate <name> for key", weight: 0.8}
- {text: "curl: (60)", weight: 0.8, needs: ["create_project_harbor", "dockerhub.kubekey.local"], not_near: ["downloading amd64", "downloading arm64", "get-kk"]}
- {text: "curl: (60)", weight: 0.8, near: ["create_project_harbor", "https://dockerhub.kubekey.local"]}
- {text: "x509: certificate has expired or is not yet valid", weight: 0.55, near: ["/v2/"]}
- {text: "get TLSConfig for registry <...> no such file or directory", weight: 0.65}
cues:
- {words: "$registry + $untrusted + !helm + !$console + !$devops", weight: 0.82}
- {words: "$registry|$pull + $certificate + $fail + !helm + !$expired + !$console", weight: 0.6}
- {words: "$registry + x509 + $pull|$push + !$expired + !helm + !$console + !$devops", weight: 0.7}
- {words: "$offline + x509 + !$expired + !etcd + !webhook", weight: 0.62}
phrasings:
  en:
  - "harbor certificate signed by unknown authority"
  - "containerd does not trust my registry"
  - "self-signed registry and image pulls fail"
  - "x509 error pulling from dockerhub.kubekey.local"
  - "new node cannot pull because of the certificate"
  - "crictl pull from our Harbor gives x509"
  - "docker can pull but containerd rejects the CA"
  - "a newly added node fails to verify dockerhub.kubekey.local"
  - "x509 certificate error during an offline install"
  - "curl rejects the certificate of dockerhub.kubekey.local"
  - "the registry's certificate has expired"
  zh:
  - "harbor 证书不受信任"
  - "containerd 不信任私有仓库"
  - "自签名仓库拉不了镜像"
  - "拉取 dockerhub.kubekey.local 报 x509"
  - "新节点因为证书拉不到镜像"
  - "从 harbor 拉镜像报 x509"
  - "docker 能拉，containerd 提示证书问题"
  - "新节点不认仓库的自签证书"
  - "私服证书的域名不匹配"
  - "离线安装时报 x509 证书错误"
  - "执行创建 harbor 项目的脚本提示证书不受信任"
  - "仓库证书过期导致拉不了镜像"
causes: [image-pull-failed, image-push-failed, artifact-export-failed, installer-pod-not-running, installer-wait-hang, sandbox-image-unavailable, download-tls-rejected]
checks:
- {use: registry, suggests: [untrusted]}
- {use: pod-events}
questions:
- ask: {en: "Does the registry use a self-signed or company certificate?", zh: "仓库使用的是自签名证书或公司内部证书吗？"}
commands:
- run: curl -sS --cacert /etc/docker/certs.d/${REGISTRY}/ca.crt https://${REGISTRY}/v2/
  purpose: {en: Test the CA file against the registry, zh: 用 CA 文件测试仓库}
  where: failing-node
  risk: read-only
  expect: {en: 'Good: {} or UNAUTHORIZED. Bad: a missing file or a certificate error.', zh: '正常：返回 {} 或 UNAUTHORIZED。异常：文件不存在或证书错误。'}
- run: sudo cp ca.crt /usr/local/share/ca-certificates/registry.crt && sudo update-ca-certificates && sudo systemctl restart containerd
  purpose: {en: Trust the CA on Debian or Ubuntu, zh: 在 Debian、Ubuntu 上信任该 CA}
  where: every-node
  risk: changes
  step: 1
  skip_when: runtime == docker
- run: sudo cp ca.crt /etc/pki/ca-trust/source/anchors/registry.crt && sudo update-ca-trust && sudo systemctl restart containerd
  purpose: {en: Trust the CA on RHEL-like systems, zh: 在 RHEL 系上信任该 CA}
  where: every-node
  risk: changes
  step: 1
  skip_when: runtime == docker
- run: sudo install -D -m 644 ca.crt /etc/docker/certs.d/${REGISTRY}/ca.crt
  purpose: {en: Trust the CA in Docker, zh: 让 Docker 信任该 CA}
  where: every-node
  risk: changes
  step: 2
  skip_when: runtime == containerd
sources:
- https://github.com/kubesphere/kubekey/issues/1536
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/registry/docker_registry_config.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/02-image_registry.yaml
examples:
  match:
  - "pull image failed: Failed to exec command: crictl pull registry.example.com/kubesphereio/pause:3.8\nfailed to do request: Head \"https://registry.example.com/v2/kubesphereio/pause/manifests/3.8\": x509: certificate signed by unknown authority"
  - "My Kubernetes nodes cannot pull from Harbor because its certificate is self-signed"
  no_match:
  - "failed calling webhook \"users.iam.kubesphere.io\": Post \"https://ks-controller-manager.kubesphere-system.svc:443/validate\": x509: certificate signed by unknown authority"
  - "10:00:00 CST [PullModule] Start to pull images on all nodes\n10:00:09 CST success: [node1]\nUnable to connect to the server: x509: certificate signed by unknown authority"
