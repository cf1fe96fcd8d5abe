id: node-pod-ranges-used-up
kind: incident
stage: network
certainty: confirmed
title:
  en: "The pod range has no subnet left for another node"
  zh: "Pod 网段已没有子网可分给新节点"
explanation:
  en: "Each node takes one subnet of the pod range, a /24 by default. So a /24 serves one node, a /22 four, and KubeKey's /18 serves 64."
  zh: "每个节点从 Pod 网段中分得一个子网，默认是 /24。因此 /24 只够一个节点，/22 够四个，KubeKey 默认的 /18 够 64 个。"
steps:
- en: "Install with a larger pod range, or a smaller subnet for each node. Nodes keep the subnets they have, so a new cluster is best rebuilt."
  zh: "安装时使用更大的 Pod 网段，或缩小每个节点的子网。已有节点的子网不会改变，新集群最好重建。"
signatures:
- {text: "there are no remaining CIDRs left to allocate", weight: 0.88}
- {text: "status is now: CIDRNotAvailable", weight: 0.8}
phrasings:
  en:
  - "new nodes get CIDRNotAvailable"
  - "no CIDRs are left for my fifth node"
  - "only the first node got a podCIDR"
  zh:
  - "新节点提示 CIDRNotAvailable"
  - "第五个节点分不到网段"
  - "只有第一个节点有 podCIDR"
causes: [flannel-node-has-no-pod-range, cni-not-initialized]
checks:
- {use: "node-pod-ranges", suggests: ["lacking"], refutes: ["assigned"]}
sources:
- https://github.com/kubernetes/kubernetes/issues/85866
- https://github.com/kubernetes/kubernetes/issues/92431
examples:
  match:
  - "Error while processing Node Add: failed to allocate cidr from cluster cidr at idx:0: CIDR allocation failed; there are no remaining CIDRs left to allocate in the accepted range"
