id: control-plane-certs-not-shared
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "The new control plane lacks the cluster's certificates"
  zh: "新控制节点缺少集群的证书"
explanation:
  en: "Control planes share their CAs and the service account key. The join had no `--certificate-key`, and those files are not on the new machine."
  zh: "各控制节点需要共用 CA 和 ServiceAccount 密钥。加入时没有指定 `--certificate-key`，新机器上也没有这些文件。"
steps:
- en: "Upload the certificates from a working control plane, and join with `--certificate-key` and the key that it prints."
  zh: "在正常的控制节点上上传证书，然后用 `--certificate-key` 加上它输出的密钥重新加入。"
signatures:
- {text: "One or more conditions for hosting a new control plane instance is not satisfied", weight: 0.82, near: ["failure loading"], not_near: ["unable to add a new control plane instance"]}
phrasings:
  en:
  - "joining a master fails to load ca.crt"
  - "the new control plane has no shared certificates"
  - "kubeadm join --control-plane cannot find sa.key"
  zh:
  - "加入 master 时读不到 ca.crt"
  - "新控制节点没有共享证书"
  - "kubeadm join --control-plane 找不到 sa.key"
causes: [kubeadm-join-failed]
questions:
- ask: {en: "Did the join command lack `--certificate-key`?", zh: "join 命令是否没有带 `--certificate-key`？"}
commands:
- run: "sudo env \"PATH=$PATH\" kubeadm init phase upload-certs --upload-certs"
  purpose: {en: "Upload the certificates", zh: "上传证书"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/kubernetes/blob/0ccffebcbcb82780138e4c43d9295ea3de40fde1/cmd/kubeadm/app/cmd/phases/join/preflight.go
examples:
  match:
  - "error execution phase preflight:\nOne or more conditions for hosting a new control plane instance is not satisfied.\nfailure loading certificate for CA: couldn't load the certificate file /etc/kubernetes/pki/ca.crt"
