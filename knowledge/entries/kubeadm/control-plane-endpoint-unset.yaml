id: control-plane-endpoint-unset
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "The cluster has no shared address, so it takes no second control plane"
  zh: "集群没有统一入口地址，无法添加第二个控制节点"
explanation:
  en: "kubeadm adds a control plane only to a cluster that has a `controlPlaneEndpoint`. This one was created without it."
  zh: "只有设置了 `controlPlaneEndpoint` 的集群，kubeadm 才允许添加控制节点，而该集群创建时没有设置。"
steps:
- en: "Set `controlPlaneEndpoint` in ClusterConfiguration to a stable address that the API server's certificate covers, and join again."
  zh: "在 ClusterConfiguration 中把 `controlPlaneEndpoint` 设为 API Server 证书已包含的固定地址，然后重新加入。"
signatures:
- {text: "that doesn't have a stable controlPlaneEndpoint address", weight: 0.95}
phrasings:
  en:
  - "a second master cannot join without controlPlaneEndpoint"
  - "the cluster has no stable control plane endpoint"
  - "kubeadm init was run without an endpoint and I need more masters"
  zh:
  - "没有 controlPlaneEndpoint 加不了第二个 master"
  - "集群没有稳定的控制面地址"
  - "init 时没指定 endpoint，现在加 master 报错"
causes: [kubeadm-join-failed]
see_also: [howto-high-availability]
questions:
- ask: {en: "Was the cluster made by kubeadm, with one control plane?", zh: "集群是用 kubeadm 以单控制节点创建的吗？"}
commands:
- run: "kubectl -n kube-system edit configmap kubeadm-config"
  purpose: {en: "Edit the cluster's settings", zh: "修改集群配置"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/kubernetes/blob/0ccffebcbcb82780138e4c43d9295ea3de40fde1/cmd/kubeadm/app/cmd/phases/join/preflight.go
examples:
  match:
  - "error execution phase preflight:\nOne or more conditions for hosting a new control plane instance is not satisfied.\nunable to add a new control plane instance to a cluster that doesn't have a stable controlPlaneEndpoint address"
