id: calico-pool-outside-pod-range
kind: incident
stage: network
certainty: confirmed
title:
  en: "Calico's address pool lies outside the cluster's pod range"
  zh: "Calico 的地址池不在集群的 Pod 网段内"
explanation:
  en: "Calico's operator compares its pool with the pod range that kubeadm was given, and deploys nothing while they differ. Calico's sample file says 192.168.0.0/16."
  zh: "Calico operator 会将地址池与 kubeadm 的 Pod 网段比对，不一致时不会部署。Calico 示例文件中写的是 192.168.0.0/16。"
steps:
- en: "On a new cluster, set `spec.calicoNetwork.ipPools[0].cidr` to the range in the error's brackets."
  zh: "新集群请把 `spec.calicoNetwork.ipPools[0].cidr` 改为报错方括号中的网段。"
signatures:
- {text: "is not within the platform's configured pod network CIDR", weight: 0.93}
phrasings:
  en:
  - "the tigera operator rejects my IPPool"
  - "calico pool does not match the kubeadm pod subnet"
  - "no calico pods appear and the operator mentions the CIDR"
  zh:
  - "tigera operator 不接受 IPPool"
  - "calico 地址池与 kubeadm 的 Pod 网段不一致"
  - "没有 calico Pod，operator 报网段错误"
causes: [cni-not-initialized, node-not-ready, network-plugin-deploy-failed]
questions:
- ask: {en: "Was Calico installed with its operator?", zh: "Calico 是通过 operator 安装的吗？"}
commands:
- run: "kubectl edit installation default"
  purpose: {en: "Edit Calico's pool", zh: "修改 Calico 地址池"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/projectcalico/calico/issues/3878
- https://github.com/tigera/operator/issues/1512
examples:
  match:
  - "Could not resolve CalicoNetwork IPPool and kubeadm configuration: IPPool 192.168.0.0/16 is not within the platform's configured pod network CIDR(s) [10.233.64.0/18]"
