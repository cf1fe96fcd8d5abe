id: cluster-certs-expired
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: The cluster's certificates have expired
  zh: 集群证书已过期
explanation:
  en: kubeadm's certificates last one year. When they run out, kubectl and the control plane stop trusting each other, and the console goes down with them. The CA lasts ten years, so they can be renewed without reinstalling.
  zh: kubeadm 签发的证书有效期是一年。到期后 kubectl 和控制平面之间无法互相认证，控制台也随之不可用。CA 的有效期是十年，所以续期即可，不需要重装。
steps:
- en: If the clock is right, back up `/etc/kubernetes` on each control plane, and renew with KubeKey.
  zh: 确认时钟无误后，备份每个控制平面的 `/etc/kubernetes`，再用 KubeKey 续期。
  skip_when: kubekey >= 4
- en: If the clock is right, back up `/etc/kubernetes` on each control plane, and renew with KubeKey 4.0.6 or later.
  zh: 确认时钟无误后，备份每个控制平面的 `/etc/kubernetes`，再用 4.0.6 或更新的 KubeKey 续期。
  skip_when: kubekey < 4
- en: With containerd, KubeKey 3 does not restart the control plane. On one at a time, move the files out of /etc/kubernetes/manifests for 20 seconds, then back.
  zh: 使用 containerd 时，KubeKey 3 不会重启控制平面。请逐个节点把 /etc/kubernetes/manifests 中的文件移走 20 秒再放回。
  skip_when: kubekey >= 4
- en: Without KubeKey, renew on each control plane (`kubeadm alpha certs` on old releases), restart its static pods, and copy `admin.conf` to `~/.kube/config`.
  zh: 不用 KubeKey 时，在每个控制平面上续期（旧版本用 `kubeadm alpha certs`），重启其静态 Pod，再把 `admin.conf` 复制到 `~/.kube/config`。
- en: KubeKey before 2.3.0 schedules automatic renewal for only the first Monday of a month, and later releases for every Monday. Check `k8s-certs-renew.timer` on each control plane.
  zh: KubeKey 2.3.0 之前的自动续期只在每月第一个周一执行，之后的版本每周一执行。请在每个控制平面节点检查 `k8s-certs-renew.timer`。
  skip_when: kubekey >= 4
signatures:
- {text: "certificate has expired or is not yet valid", weight: 0.4, generic: true, not_near: ["is before"]}
- {text: "UTC invalid", weight: 0.8, near: ["admin.conf", "apiserver-kubelet-client", "RESIDUAL TIME"]}
- {text: "not yet valid: current time <time> is after", weight: 0.88, near: ["Unable to connect to the server", ":6443", "Unable to authenticate the request", "10.233.0.1"], not_near: ["couldn't validate the identity", "failed calling webhook"]}
- {text: "certificate has expired or is not yet valid", weight: 0.62, near: ["Unable to connect to the server", ":6443", "Unable to authenticate the request", "10.233.0.1"], not_near: ["is before", "failed calling webhook"]}
cues:
- {words: "$certificate + $expired + $kubernetes|kubectl|cluster|集群|apiserver + !$registry + !when do|when does|when will|什么时候 + !webhook + !get-kk + !$multicluster", weight: 0.72}
- {words: "one year|a year|一年 + kubectl|cluster|集群 + $fail", weight: 0.6}
phrasings:
  en:
  - "x509 certificate has expired with kubectl"
  - "cluster stopped working after a year"
  - "Kubernetes certs expired"
  - "apiserver certificate is out of date"
  - "console and kubectl died on the same day"
  - "exactly twelve months after installing nothing works"
  - "check-expiration shows invalid for apiserver"
  - "kubectl says the current time is after the certificate's end"
  - "my certs have expired"
  - "the certificates expired"
  zh:
  - "kubectl 提示证书过期"
  - "集群用了一年突然不能用"
  - "k8s 证书到期了"
  - "apiserver 证书失效"
  - "控制台和 kubectl 同时不可用"
  - "集群跑满一年突然不能用"
  - "kubectl 报 certificate has expired"
  - "check-expiration 显示已失效"
  - "apiserver 证书到期，控制台也登不上"
  - "证书过期了"
  - "kubectl 报 x509 current time is after，系统时间没错"
causes: [apiserver-connection-refused, node-not-ready, console-unreachable, ks-apiserver-down, existing-cluster-not-answering, kubeadm-join-failed, kubelet-client-cert-expired, kubeconfig-stale, kubelet-not-running, cluster-dns-failure]
checks:
- {use: api-certificate, proves: [expired], refutes: [valid]}
see_also: [howto-renew-certs]
commands:
- run: ./kk certs renew -f ${CONFIG}
  purpose: {en: Renew them with KubeKey 1 to 3, zh: 用 KubeKey 1 到 3 续期}
  where: kk-host
  risk: changes
  skip_when: kubekey >= 4
  step: 1
- run: ./kk certs renew -i inventory.yaml -c config.yaml
  purpose: {en: Renew the certificates, zh: 续期证书}
  where: kk-host
  risk: changes
  step: 2
  skip_when: kubekey < 4
- run: sudo cp -a /etc/kubernetes /root/kubernetes.bak && sudo env "PATH=$PATH" kubeadm certs renew all
  purpose: {en: 'Back up, and renew with kubeadm', zh: 备份并用 kubeadm 续期}
  where: control-plane
  risk: changes
  step: 4
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/check-renew-certificate.md
- https://github.com/kubesphere/kubesphere/issues/2958
- https://github.com/kubesphere/kubekey/commit/f3ef8ee3217ff083020fc47322b2f9be0af72ed6
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/playbooks/certs_renew.yaml
- https://github.com/kubesphere/kubekey/blob/v3.1.12/cmd/kk/pkg/certs/tasks.go
examples:
  match:
  - "kubectl get nodes\nUnable to connect to the server: x509: certificate has expired or is not yet valid: current time 2024-06-02T08:00:00Z is after 2024-06-01T03:12:44Z"
  - "k8s 集群证书过期了，kubectl 用不了"
