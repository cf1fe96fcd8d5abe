id: stale-cni-config
kind: incident
stage: network
certainty: likely
title:
  en: An earlier network plugin left its files or bridge behind
  zh: 旧网络插件留下了配置文件或网桥
explanation:
  en: The runtime uses the first file in /etc/cni/net.d, even if its plugin is gone, and a cni0 bridge keeps its old address across reinstalls. New pods then fail to get a network.
  zh: 容器运行时会使用 /etc/cni/net.d 中排在最前的文件，即使对应插件已被卸载；cni0 网桥在重装后也会保留旧地址。新 Pod 因此无法获得网络。
steps:
- en: Move the old plugin's files out of /etc/cni/net.d. If the error names cni0, take the next step instead.
  zh: 把旧插件的文件移出 /etc/cni/net.d。如果报错提到 cni0，请改为执行下一步。
- en: If the error names cni0, drain the node and delete that bridge, which is then made again.
  zh: 如果报错提到 cni0，排空节点并删除该网桥，它会被重新创建。
signatures:
- {text: "already has an IP address different from", weight: 0.9}
- {text: "ClusterInformation <...> x509: certificate signed by unknown authority", weight: 0.75}
- {text: "already exists for an interface other than", weight: 0.6}
cues:
- {words: "calico + flannel + $change|$uninstall + $fail|containercreating", weight: 0.72}
- {words: "cni0 + $conflict|$mismatch|$fail", weight: 0.7}
phrasings:
  en:
  - "cni0 already has an IP address"
  - "pods fail after switching from flannel to calico"
  - "old CNI files remain after a reinstall"
  - "pods still use calico after I removed it"
  - "failed to set bridge addr"
  - "failed to set bridge addr after rebuilding the cluster"
  - "pods still call the plugin I removed"
  - "two conflist files sit in net.d"
  zh:
  - "cni0 已经有别的 IP"
  - "从 flannel 换成 calico 后 Pod 起不来"
  - "重装后残留旧的 CNI 配置"
  - "卸载 calico 后还在调用 calico"
  - "设置网桥地址失败"
  - "重装集群后 cni0 地址不一致"
  - "换了网络插件，Pod 还在用旧的"
  - "net.d 下有两份配置"
  - "flannel.1 网卡残留"
causes: [pod-stuck-creating, installer-pod-not-running, installer-wait-hang, calico-nodename-missing, cluster-dns-failure]
checks:
- {use: cni-config, suggests: [several]}
- {use: pod-events}
questions:
- ask:
    en: Did this node run another cluster or network plugin before?
    zh: 该节点以前是否装过其他集群或网络插件？
commands:
- run: sudo ls -l /etc/cni/net.d; ip -br addr
  purpose: {en: Look for leftovers, zh: 查找残留}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: files of two plugins, or cni0 outside the pod CIDR.', zh: 异常：有两个插件的文件，或 cni0 不在 Pod 网段内。}
- run: sudo ip link delete cni0
  purpose: {en: Remove the stale bridge; pods on it lose their network until recreated, zh: 删除旧网桥；其上的 Pod 在重建前会断网}
  where: failing-node
  risk: changes
  step: 2
- run: sudo mv /etc/cni/net.d/${OLD_FILE} /root/
  purpose: {en: Move the old file aside, zh: 移走旧文件}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes-retired/bootkube/issues/698
- https://github.com/inclavare-containers/inclavare-containers/issues/1364
examples:
  match:
  - "Failed to create pod sandbox: failed to set bridge addr: \"cni0\" already has an IP address different from 10.233.65.1/24"
  - 把 flannel 换成 calico 之后 pod 创建失败
