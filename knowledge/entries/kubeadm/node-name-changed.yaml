id: node-name-changed
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "The node's name differs from the one in its certificate"
  zh: "节点名称与其证书中的名称不一致"
explanation:
  en: "A kubelet may act only for the node that its certificate names, shown after `system:node:`. The host name has changed since it joined, or the files came from another machine."
  zh: "kubelet 只能代表其证书中的节点（即 `system:node:` 后面的名称）。加入集群后主机名被改过，或者这些文件来自另一台机器。"
steps:
- en: "If this machine was renamed, set the name after `system:node:` again and restart the kubelet."
  zh: "如果这台机器改过名，请改回 `system:node:` 后面的名称并重启 kubelet。"
- en: "To keep the new name, or on a clone, reset this machine and add it as a new node."
  zh: "如需保留新名称，或这是克隆出的机器，请重置后作为新节点添加。"
signatures:
- {text: "can only access node lease with the same name as the requesting node", weight: 0.9}
- {text: "can only access CSINode with the same name as the requesting node", weight: 0.9}
- {text: "is not allowed to modify node", weight: 0.8, near: ["is forbidden"]}
phrasings:
  en:
  - "the node is NotReady since I changed its hostname"
  - "the kubelet is forbidden its own lease"
  - "system:node shows the old host name"
  zh:
  - "改了主机名之后节点 NotReady"
  - "kubelet 无权访问自己的 lease"
  - "system:node 后面还是旧主机名"
causes: [kubelet-not-running, kubeadm-init-timeout, kubeadm-join-failed, node-not-ready]
checks:
- {use: kubelet-log}
commands:
- run: "sudo hostnamectl set-hostname ${OLD_NAME} && sudo systemctl restart kubelet"
  purpose: {en: "Restore the name", zh: "恢复主机名"}
  where: failing-node
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/canonical/microk8s/issues/3753
- https://github.com/CentaurusInfra/arktos/issues/619
examples:
  match:
  - "failed to ensure lease exists, error: leases.coordination.k8s.io \"web2\" is forbidden: User \"system:node:node2\" cannot get resource \"leases\": can only access node lease with the same name as the requesting node"
