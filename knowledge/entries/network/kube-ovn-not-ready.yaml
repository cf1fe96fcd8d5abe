id: kube-ovn-not-ready
kind: incident
stage: network
certainty: likely
title:
  en: "Kube-OVN has not come up"
  zh: "Kube-OVN 没有正常启动"
explanation:
  en: "Kube-OVN's controller and node agents need ovn-central and ovs-ovn, so find the first of these that fails. It also needs the openvswitch and geneve kernel modules, IPv6 not disabled at boot, and no other plugin's files in /etc/cni/net.d."
  zh: "Kube-OVN 的控制器和节点组件依赖 ovn-central 与 ovs-ovn，应先找出其中最先失败的那个。它还要求内核有 openvswitch 和 geneve 模块、启动参数没有禁用 IPv6，且 /etc/cni/net.d 下没有其他插件的配置。"
steps:
- en: On each node, load openvswitch and geneve, leave IPv6 on, and move other plugins' files out of /etc/cni/net.d. Upgrade kernels 3.10.0-862 and 4.4.
  zh: 在每个节点上加载 openvswitch 和 geneve，不要禁用 IPv6，并移走 /etc/cni/net.d 中其他插件的文件。3.10.0-862 和 4.4 内核需要升级。
- en: Allow TCP 6641 to 6644 and UDP 6081 between the nodes.
  zh: 放通节点之间的 TCP 6641 至 6644 和 UDP 6081。
signatures:
- {text: "kube-ovn-daemon.sock: connect", weight: 0.8}
- {text: "has a nat related bug that will affect ovs function", weight: 0.9}
- {text: "deployment \"kube-ovn-controller\" exceeded its progress deadline", weight: 0.8}
- {text: "Module openvswitch not found", weight: 0.75, generic: true}
- {text: "plugin type=\"kube-ovn\" failed", weight: 0.6}
- {pod: ovn-central, weight: 0.7, status: [CrashLoopBackOff, Error]}
- {pod: ovs-ovn, weight: 0.7, status: [CrashLoopBackOff, Error]}
- {pod: kube-ovn-, weight: 0.6, status: [CrashLoopBackOff, Error, Running]}
cues:
- {words: "kube-ovn|kubeovn|ovn-central|ovs-ovn|kube-ovn-controller|kube-ovn-cni + $crash|$not-ready|$fail", weight: 0.75}
phrasings:
  en:
  - "kube-ovn pods are in CrashLoopBackOff"
  - "ovn-central never becomes ready"
  - "ovs-ovn does not start"
  - "kube-ovn-controller restarts with no log"
  - "I chose kubeovn and the nodes have no network"
  - "kube-ovn-cni stays 0/1"
  - "coredns is pending with kube-ovn"
  - "the kube-ovn rollout never finishes"
  zh:
  - "kube-ovn 的 Pod 都是 CrashLoopBackOff"
  - "ovn-central 一直不就绪"
  - "ovs-ovn 起不来"
  - "kube-ovn-controller 反复重启且没有日志"
  - "网络插件选了 kubeovn，节点网络不通"
  - "kube-ovn-cni 一直 0/1"
  - "用 kube-ovn 时 coredns 是 Pending"
  - "kube-ovn 部署一直完成不了"
causes: [cni-not-initialized, node-not-ready, pod-stuck-creating, pod-crash-loop, pod-pending, installer-wait-hang]
checks:
- {use: pod-logs}
questions:
- ask: {en: 'Is ovn-central or ovs-ovn unhealthy?', zh: ovn-central 或 ovs-ovn 是否异常？}
commands:
- run: uname -r; modinfo -n openvswitch geneve; grep -o 'ipv6.disable=1' /proc/cmdline; ls /etc/cni/net.d
  purpose: {en: Check the node's requirements, zh: 检查节点是否满足要求}
  where: failing-node
  risk: read-only
  expect: {en: 'Good: two module paths, no ipv6.disable=1, and only Kube-OVN''s file.', zh: 正常：显示两个模块路径，没有 ipv6.disable=1，且只有 Kube-OVN 的配置文件。}
- run: sudo modprobe -a openvswitch geneve
  purpose: {en: Load the modules, zh: 加载内核模块}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/alauda/kube-ovn/wiki/%E5%87%86%E5%A4%87%E5%B7%A5%E4%BD%9C
- https://github.com/kubeovn/kube-ovn/issues/1039
examples:
  match:
  - "用 kk 装的集群，网络插件是 kubeovn，ovn-central 一直起不来"
