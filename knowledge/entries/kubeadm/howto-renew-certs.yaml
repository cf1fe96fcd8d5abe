id: howto-renew-certs
kind: howto
stage: kubeadm
certainty: confirmed
title:
  en: Check and renew the cluster's certificates
  zh: 检查并续期集群证书
explanation:
  en: "Control-plane certificates last one year, and KubeKey can renew them. Back up `/etc/kubernetes` first. KubeKey can also set up automatic renewal at install time (`autoRenewCerts: true` before KubeKey 4)."
  zh: "控制平面证书有效期为一年，可以用 KubeKey 续期，续期前请先备份 `/etc/kubernetes`。KubeKey 还可以在安装时配置自动续期（KubeKey 4 之前为 `autoRenewCerts: true`）。"
steps:
- en: "KubeKey 3's `certs renew` restarts the control plane only on Docker. With containerd, restart its static pods yourself, one control plane at a time: move their files out of /etc/kubernetes/manifests for 20 seconds, then back."
  zh: "KubeKey 3 的 `certs renew` 只在 Docker 下会重启控制平面。使用 containerd 时请逐台自行重启静态 Pod：把它们的文件移出 /etc/kubernetes/manifests，20 秒后再移回。"
  skip_when: kubekey >= 4
- en: "KubeKey 4 sets its CAs' lifetime in `certs.kubernetes_ca.date` and its neighbours, ten years by default."
  zh: "KubeKey 4 通过 `certs.kubernetes_ca.date` 等字段设置 CA 的有效期，默认十年。"
  skip_when: kubekey < 4
- en: "In KubeKey 4, `kk certs renew` works only from 4.0.6. It takes `-i` and `-c` instead of `-f`, and has no `check-expiration`: run `kubeadm certs check-expiration` on a control plane. Automatic renewal is `kubernetes.certs.renew`, on by default."
  zh: "KubeKey 4 的 `kk certs renew` 从 4.0.6 起才可用。它用 `-i` 和 `-c` 代替 `-f`，也没有 `check-expiration`，请在控制平面节点上执行 `kubeadm certs check-expiration`。自动续期由 `kubernetes.certs.renew` 控制，默认开启。"
  skip_when: kubekey < 4
cues:
- {words: "$certificate + renew|rotate|extend|续期|续签|更新|延长|续费 + !ingress|网关 + !$went-wrong + !$registry", weight: 0.82}
- {words: "$certificate + valid for|validity|how long|expiration|有效期|多久|到期时间", weight: 0.72}
- {words: "ca + $certificate + renew|update|更新|续期|续签 + !$went-wrong + !$registry", weight: 0.9}
- {words: "$certificate + automatic|automatically|auto|自动 + renew|update|updated|renewal|续期|更新 + $kubekey|$kubernetes + !$went-wrong + !$registry + !ingress", weight: 0.85}
- {words: "$certificate + $expired + when do|when does|when will|什么时候|何时|怎么查看|how to check + !$registry", weight: 0.85}
- {words: "certs renew|check-expiration|autorenewcerts|自动续签|自动续期 + !$went-wrong", weight: 0.8}
- {words: "$certificate + expiry date|expiration date|lifetime|过期时间 + list|check|see|longer|查看|查询 + !$went-wrong + !$registry", weight: 0.85}
not_about: "$other-software"
phrasings:
  en:
  - "renew the certificates"
  - "check when certs expire"
  - "automatic certificate renewal"
  - "make certificates last longer"
  - "certs expire next month"
  - "can the certs be made to last ten years"
  - "what does autoRenewCerts do"
  - "usage of kk certs renew"
  - "they run out next month, what should I do"
  - "see the remaining days"
  - "does renewing interrupt workloads"
  - "regenerate the control plane certificates"
  - "does kk renew etcd's too"
  - "the CA lasts ten years, can it be longer"
  - "what happens when the CA runs out"
  - "when will the cluster's certificates expire"
  - "check the expiry date of the certificates"
  - "list the expiry dates of the certificates"
  - "can certificates have a longer lifetime"
  - "what to restart after renewing"
  - "when do the k8s certs expire"
  zh:
  - "证书怎么续期"
  - "查看证书有效期"
  - "证书会自动更新吗"
  - "延长证书时间"
  - "证书快到期了"
  - "证书能改成十年吗"
  - "快到期了该怎么处理"
  - "kk certs renew 怎么用"
  - "autoRenewCerts 有什么用"
  - "怎么看证书还剩几天"
  - "续证书会影响业务吗"
  - "每年都要手动换证书吗"
  - "如何重新签发集群证书"
  - "CA 十年到期后怎么办"
  - "能把证书有效期改长吗"
  - "集群证书什么时候过期"
  - "怎么查看证书的到期时间"
  - "手动续签一年"
  - "把 master 的证书全部换新"
  - "希望支持把证书有效期设置成 10 年、100 年"
  - "能不能修改 CA 证书有效期"
commands:
- run: ./kk certs check-expiration -f ${CONFIG}
  purpose: {en: See the expiry dates (KubeKey 1 to 3), zh: 查看到期时间（KubeKey 1 至 3）}
  where: kk-host
  risk: read-only
  skip_when: kubekey >= 4
- run: ./kk certs renew -f ${CONFIG}
  purpose: {en: Renew them (KubeKey 1 to 3), zh: 续期证书（KubeKey 1 至 3）}
  where: kk-host
  risk: changes
  skip_when: kubekey >= 4
- run: ./kk certs renew -i inventory.yaml -c config.yaml
  purpose: {en: Renew the certificates (KubeKey 4.0.6 or later), zh: 续期证书（KubeKey 4.0.6 或更新）}
  where: kk-host
  risk: changes
  skip_when: kubekey < 4
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/check-renew-certificate.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/reference/config.md
- https://github.com/kubesphere/kubekey/commit/401e0712b2c3ee8487be842b685980621780d892
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/03-kubernetes.yaml
- https://github.com/kubesphere/kubekey/blob/v3.1.12/cmd/kk/pkg/certs/tasks.go
examples:
  match:
  - "How do I renew the Kubernetes certificates with kk?"
  - "kk 装的集群证书怎么续期？"
