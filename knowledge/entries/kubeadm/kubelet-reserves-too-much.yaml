id: kubelet-reserves-too-much
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "The kubelet reserves more than the node has"
  zh: "kubelet 预留的资源超过了节点容量"
explanation:
  en: "`kubeReserved`, `systemReserved` and the eviction threshold are taken off the node's capacity. If they add up to more than it has, the kubelet exits at start and the node never joins."
  zh: "`kubeReserved`、`systemReserved` 和驱逐阈值都要从节点容量中扣除。三者之和超过节点容量时，kubelet 启动即退出，节点也无法加入集群。"
steps:
- en: "Lower the reservation for the resource that the error names, in `/var/lib/kubelet/config.yaml` or the kubelet's flags, and restart the kubelet. Make the same change in KubeKey's configuration."
  zh: "在 `/var/lib/kubelet/config.yaml` 或 kubelet 启动参数中调低报错所指资源的预留量，然后重启 kubelet。KubeKey 的配置也要同步修改。"
- en: "Or give the node more of that resource."
  zh: "或为节点增加相应的资源。"
signatures:
- {text: "invalid Node Allocatable configuration", weight: 0.93}
cues:
- {words: "kubereserved|systemreserved|kube-reserved|system-reserved|资源预留|预留资源 + kubelet + $crash", weight: 0.75}
phrasings:
  en:
  - "invalid Node Allocatable configuration"
  - "kubelet exits since I raised kubeReserved"
  - "systemReserved is larger than the node's memory"
  - "the reservation exceeds the capacity"
  - "kube-reserved stops the kubelet on the small node"
  - "allocatable comes out negative"
  - "too much CPU reserved for the system"
  - "reserved resources keep the kubelet from starting"
  zh:
  - "Node Allocatable 配置无效"
  - "调大 kubeReserved 后 kubelet 退出"
  - "systemReserved 比节点内存还大"
  - "预留量超过了节点容量"
  - "小规格节点因为 kube-reserved 起不来"
  - "可分配资源算出来是负数"
  - "给系统预留的 CPU 太多"
  - "配置资源预留后 kubelet 无法启动"
causes: [kubelet-not-running, container-runtime-not-running, kubeadm-init-timeout, kubeadm-join-failed, node-not-ready]
checks:
- {use: kubelet-log}
commands:
- run: sudo grep -A3 -E 'Reserved|evictionHard' /var/lib/kubelet/config.yaml; nproc; free -m
  purpose: {en: Compare reservations with capacity, zh: 对比预留量和节点容量}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: their sum is above the node''s cores or memory.', zh: 异常：总和超过节点的核数或内存。}
- run: sudo systemctl restart kubelet
  purpose: {en: Restart the kubelet after the edit, zh: 修改后重启 kubelet}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/gardener/gardener/issues/6106
- https://github.com/kubernetes/kubernetes/pull/18611
examples:
  match:
  - "kubelet: Failed to start ContainerManager invalid Node Allocatable configuration. Resource \"cpu\" has an allocatable of 9400m"
  - "配了 systemReserved 之后 kubelet 起不来"
