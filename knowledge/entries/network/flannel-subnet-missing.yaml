id: flannel-subnet-missing
kind: incident
stage: network
certainty: likely
title:
  en: Flannel has no subnet for this node
  zh: Flannel 没有拿到本节点的子网
explanation:
  en: Flannel writes /run/flannel/subnet.env once it has the node's pod CIDR. It fails if the cluster was created without one, if its own network setting differs from the cluster's, or if br_netfilter is not loaded.
  zh: Flannel 拿到节点的 Pod 网段后才会写入 /run/flannel/subnet.env。如果建集群时没指定 Pod 网段、Flannel 配置的网段与集群不一致，或没有加载 br_netfilter，它就会失败。
steps:
- en: "Make `Network` in Flannel's ConfigMap equal the cluster's pod CIDR, and delete the Flannel pod."
  zh: "把 Flannel ConfigMap 中的 `Network` 改为与集群的 Pod 网段一致，然后删除 Flannel Pod。"
- en: "If they are equal already, paste the log of the Flannel pod on that node."
  zh: "如果两者已经一致，请粘贴该节点上 Flannel Pod 的日志。"
signatures:
- {text: "/run/flannel/subnet.env: no such file", weight: 0.68}
- {text: "specified in the flannel net config doesn't contain", weight: 0.85}
- {pod: kube-flannel, status: [CrashLoopBackOff, Error], weight: 0.5}
- {text: "Error registering network", weight: 0.5, generic: true}
- {text: "Failed to find any valid interface to use", weight: 0.4}
cues:
- {words: "flannel + $crash|subnet.env", weight: 0.6}
- {words: "subnet.env + $missing|$fail", weight: 0.75}
phrasings:
  en:
  - "flannel subnet.env is missing"
  - "kube-flannel is in CrashLoopBackOff"
  - "pod cidr not assigned"
  - "flannel fails to acquire a lease"
  - "pods cannot start with flannel"
  - "loadFlannelSubnetEnv failed for every pod"
  - "flannel cannot acquire a lease"
  - "error registering network in kube-flannel"
  zh:
  - "找不到 flannel 的 subnet.env"
  - "kube-flannel 反复重启"
  - "节点没有分配 pod cidr"
  - "flannel 注册网络失败"
  - "用 flannel 时 Pod 创建不了"
  - "/run/flannel/subnet.env 文件不存在"
  - "flannel 提示节点没分配 podCIDR"
  - "kube-flannel 注册网络失败"
  - "flannel 的网段和集群的对不上"
causes: [pod-stuck-creating, pod-crash-loop, installer-pod-not-running, installer-wait-hang]
checks:
- {use: pod-events}
- {use: pod-logs}
commands:
- run: kubectl get node -o custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR; kubectl get cm -A -l app=flannel -o yaml | grep '"Network"'
  purpose: {en: Compare the networks, zh: 对比网段}
  where: control-plane
  risk: read-only
  expect: {en: 'Good: every node''s CIDR lies inside Network.', zh: 正常：每个节点的网段都在 Network 之内。}
sources:
- https://github.com/flannel-io/flannel/blob/master/Documentation/troubleshooting.md
- https://github.com/flannel-io/flannel/blob/master/README.md
examples:
  match:
  - "Failed to create pod sandbox: plugin type=\"flannel\" failed (add): open /run/flannel/subnet.env: no such file or directory"
  - k8s 的 flannel 起不来，subnet.env 文件没生成
