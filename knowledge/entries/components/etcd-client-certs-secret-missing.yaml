id: etcd-client-certs-secret-missing
kind: incident
stage: components
certainty: confirmed
title:
  en: Prometheus is waiting for the kube-etcd-client-certs Secret
  zh: Prometheus 在等待 kube-etcd-client-certs Secret
explanation:
  en: With etcd monitoring on, Prometheus mounts this Secret. On an existing cluster you must create it yourself, and the pod cannot start until you do.
  zh: 开启 etcd 监控后，Prometheus 要挂载这个 Secret。在已有集群上需要自己创建，否则 Pod 无法启动。
steps:
- en: "As root, create the Secret from the etcd client files that KubeKey 4 puts on a control plane."
  zh: "以 root 身份，用 KubeKey 4 放在控制平面上的 etcd 客户端证书创建该 Secret。"
  methods: [kubekey-4]
- en: "As root, create the Secret from the etcd client files that KubeKey 3 keeps in /etc/ssl/etcd/ssl."
  zh: "以 root 身份，用 KubeKey 3 保存在 /etc/ssl/etcd/ssl 的 etcd 客户端证书创建该 Secret。"
  methods: [kubekey-3]
- en: "Where kubeadm runs etcd, create the Secret from kubeadm's client files. If etcd has no TLS, create it empty."
  zh: "如果 etcd 由 kubeadm 运行，用 kubeadm 的客户端证书创建该 Secret。如果 etcd 没有启用 TLS，创建一个空的即可。"
- en: "Or turn etcd monitoring off. On 3.x, set `etcd.monitoring` to false and remove `status.monitoring`, so that the installer rewrites Prometheus. On 4.x, look in the extension's configuration."
  zh: "也可以关闭 etcd 监控。3.x 请把 `etcd.monitoring` 设为 false，并删除 `status.monitoring`，让安装器重新生成 Prometheus；4.x 请到扩展组件的配置中修改。"
signatures:
- {text: "secret \"kube-etcd-client-certs\" not found", weight: 0.95}
- {text: "secrets \"kube-etcd-client-certs\" not found", weight: 0.9}
- {text: "unmounted volumes=[secret-kube-etcd-client-certs", weight: 0.8}
- {text: "MountVolume.SetUp failed for volume \"secret-kube-etcd-client-certs\"", weight: 0.68}
cues:
- {words: "kube-etcd-client-certs + $missing|$fail + !already exists", weight: 0.8}
- {words: "etcd + $monitoring + containercreating", weight: 0.55}
- {words: "prometheus + etcd + secret + $missing", weight: 0.76}
phrasings:
  en:
  - "secret kube-etcd-client-certs not found"
  - "prometheus is stuck in ContainerCreating after enabling etcd monitoring"
  - "prometheus cannot mount the etcd certificates"
  - "the etcd dashboard is empty"
  - "FailedMount for the etcd secret"
  - "prometheus-k8s-0 has FailedMount for secret-kube-etcd-client-certs"
  - "I set etcd.monitoring true and now Prometheus never starts"
  - "MountVolume.SetUp failed for the etcd secret"
  - "Prometheus cannot start because the etcd secret is not found"
  zh:
  - "找不到 kube-etcd-client-certs"
  - "开启 etcd 监控后 prometheus 一直创建中"
  - "prometheus 挂载不了 etcd 证书"
  - "etcd 的 secret 挂载失败"
  - "打开 etcd 监控后 prometheus-k8s-0 一直在创建中"
  - "prometheus 挂载 etcd 证书的 secret 失败"
  - "etcd.monitoring 设成 true 后监控起不来"
  - "事件里提示 kube-etcd-client-certs 找不到"
  - "prometheus 因为找不到 etcd 的 secret 起不来"
causes: [pod-stuck-creating, monitoring-no-data]
checks:
- {use: pod-events}
questions:
- ask: {en: "Is etcd monitoring turned on?", zh: "是否开启了 etcd 监控？"}
commands:
- run: kubectl -n kubesphere-monitoring-system get secret kube-etcd-client-certs
  purpose: {en: "Look for the Secret", zh: "查找该 Secret"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: NotFound.", zh: "异常：NotFound。"}
- run: "d=/etc/kubernetes/pki/etcd; kubectl -n kubesphere-monitoring-system create secret generic kube-etcd-client-certs --from-file=etcd-client-ca.crt=$d/ca.crt --from-file=etcd-client.crt=$d/client.crt --from-file=etcd-client.key=$d/client.key"
  purpose: {en: "Create the Secret", zh: "创建 Secret"}
  where: control-plane
  risk: changes
  methods: [kubekey-4]
  step: 1
- run: "d=/etc/ssl/etcd/ssl; kubectl -n kubesphere-monitoring-system create secret generic kube-etcd-client-certs --from-file=etcd-client-ca.crt=$d/ca.pem --from-file=etcd-client.crt=$d/node-$(hostname).pem --from-file=etcd-client.key=$d/node-$(hostname)-key.pem"
  purpose: {en: "Create the Secret", zh: "创建 Secret"}
  where: control-plane
  risk: changes
  methods: [kubekey-3]
  step: 2
- run: kubectl -n kubesphere-monitoring-system create secret generic kube-etcd-client-certs --from-file=etcd-client-ca.crt=/etc/kubernetes/pki/etcd/ca.crt --from-file=etcd-client.crt=/etc/kubernetes/pki/etcd/healthcheck-client.crt --from-file=etcd-client.key=/etc/kubernetes/pki/etcd/healthcheck-client.key
  purpose: {en: "Create it, as root", zh: "以 root 身份创建"}
  where: control-plane
  risk: changes
  step: 3
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/README.md
- https://github.com/kubesphere/kubesphere/issues/3879
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-monitor/tasks/prometheus-stack.yaml
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubesphere/tasks.go
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/kubernetes/pre-kubernetes/tasks/main.yaml
examples:
  match:
  - "MountVolume.SetUp failed for volume \"secret-kube-etcd-client-certs\" : secret \"kube-etcd-client-certs\" not found"
  - Prometheus does not start, kube-etcd-client-certs is missing
