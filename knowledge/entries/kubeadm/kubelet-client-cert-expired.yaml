id: kubelet-client-cert-expired
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: The kubelet's own certificate has expired
  zh: kubelet 自己的客户端证书已过期
explanation:
  en: The kubelet normally renews its certificate itself, but cannot if the node was off or rotation failed. It then looks for `bootstrap-kubelet.conf`, which was deleted after the join, and exits. Renewing the cluster's certificates does not cover this one.
  zh: kubelet 平时会自动轮换证书，但节点长期关机或轮换失败时就做不到。这时它会去找加入集群后已被删除的 `bootstrap-kubelet.conf`，然后退出。给集群证书续期不会更新这一张。
steps:
- en: On a control plane, make a new kubelet.conf for the node, and check its server address. Some releases also need `--config` with kubeadm's configuration.
  zh: 在控制平面上为该节点生成新的 kubelet.conf，并核对其中的 server 地址。部分版本还需要用 `--config` 指定 kubeadm 配置。
- en: Copy that file to the node. There, move the old certificates aside, put it in place and restart the kubelet.
  zh: 把该文件复制到节点上，移走旧证书，放好新文件并重启 kubelet。
- en: Once `kubelet-client-current.pem` is back, point `client-certificate` and `client-key` in kubelet.conf at it, in place of the `-data` lines, and restart. Otherwise it expires again.
  zh: '`kubelet-client-current.pem` 重新生成后，在 kubelet.conf 中用指向它的 `client-certificate` 和 `client-key` 替换两行 `-data`，再重启。否则证书还会过期。'
signatures:
- {text: "part of the existing bootstrap client certificate", weight: 0.95}
- {text: "bootstrap-kubelet.conf: no such file or directory", weight: 0.65}
cues:
- {words: "kubelet + $certificate + $expired", weight: 0.8}
- {words: "bootstrap-kubelet.conf + $missing", weight: 0.6}
- {words: "kubelet-client-current.pem + $expired", weight: 0.85}
phrasings:
  en:
  - "bootstrap-kubelet.conf not found"
  - "kubelet fails after renewing certs"
  - "kubelet client certificate expired"
  - "VMs were off for a year"
  - "existing bootstrap client certificate is expired"
  - "part of the existing bootstrap client certificate is expired"
  - "a node that was off for months cannot rejoin"
  - "kubelet-client-current.pem is out of date"
  zh:
  - "找不到 bootstrap-kubelet.conf"
  - "续期证书后 kubelet 起不来"
  - "kubelet 客户端证书过期"
  - "虚拟机关了一年再开机"
  - "提示 bootstrap 证书已过期"
  - "节点关机几个月后 kubelet 起不来"
  - "提示找不到 bootstrap-kubelet.conf"
  - "集群证书更新了，kubelet 还报过期"
  - "kubelet 客户端证书没自动轮换"
  - "kubelet-client-current.pem 到期没有自动轮换"
causes: [kubelet-not-running, node-not-ready, apiserver-connection-refused]
checks:
- {use: kubelet-certificate, proves: [expired], refutes: [valid]}
- {use: kubelet-log}
see_also: [howto-renew-certs]
commands:
- run: (umask 077; sudo env "PATH=$PATH" kubeadm kubeconfig user --org system:nodes --client-name system:node:${NODE} > kubelet.conf)
  purpose: {en: Make a new kubelet.conf, zh: 生成新的 kubelet.conf}
  where: control-plane
  risk: changes
  step: 1
- run: sudo sh -c 'mkdir -p /root/old-pki && mv /var/lib/kubelet/pki/kubelet-client* /root/old-pki; install -b -m 600 kubelet.conf /etc/kubernetes/ && systemctl restart kubelet'
  purpose: {en: Put the new file in place, zh: 换上新文件}
  where: failing-node
  risk: changes
  step: 2
sources:
- https://github.com/kubernetes/kubeadm/issues/2054
- https://github.com/kubernetes/website/issues/42944
- https://github.com/kubernetes/website/pull/28312
- https://github.com/kubernetes/kubeadm/issues/1819
- https://github.com/zexi/kubespray/commit/57d9df074f36bcfb516103a4205c73b45ad9ddc9
examples:
  match:
  - "bootstrap.go:265] part of the existing bootstrap client certificate is expired: 2023-05-01 02:00:00 +0000 UTC\nfailed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"
  - "The kubelet certificate expired on one node"
