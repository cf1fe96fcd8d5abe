id: join-ca-hash-differs
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "The join command's hash is not this cluster's"
  zh: "join 命令中的哈希不属于这个集群"
explanation:
  en: "`--discovery-token-ca-cert-hash` does not match the CA that the API server showed. The command was cut when copied, or dates from before the cluster was rebuilt."
  zh: "`--discovery-token-ca-cert-hash` 与 API Server 出示的 CA 不符。命令可能复制不完整，或是集群重建之前生成的。"
steps:
- en: "Print a new join command on a control plane, and run that."
  zh: "在控制节点上重新生成 join 命令并执行。"
signatures:
- {text: "cluster CA found in cluster-info ConfigMap is invalid", weight: 0.88}
- {text: "none of the public keys <name> are pinned", weight: 0.9}
phrasings:
  en:
  - "kubeadm join says no public key is pinned"
  - "the ca cert hash is wrong"
  - "my saved join command fails since I rebuilt the master"
  zh:
  - "kubeadm join 提示公钥未被 pinned"
  - "ca-cert-hash 不对"
  - "重建 master 后原来的 join 命令失败"
causes: [kubeadm-join-failed]
questions:
- ask: {en: "Was the join command saved from earlier, or typed by hand?", zh: "这条 join 命令是以前保存的或手工输入的吗？"}
commands:
- run: "sudo env \"PATH=$PATH\" kubeadm token create --print-join-command"
  purpose: {en: "Print a fresh join command", zh: "生成新的 join 命令"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/kubeadm/issues/2471
- https://github.com/kubernetes/website/pull/6103
examples:
  match:
  - "error execution phase preflight: couldn't validate the identity of the API Server: cluster CA found in cluster-info ConfigMap is invalid: none of the public keys \"sha256:0a1b\" are pinned"
