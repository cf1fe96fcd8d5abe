id: csi-driver-not-registered
kind: incident
stage: storage
certainty: likely
title:
  en: "The storage driver is not registered on the node"
  zh: "存储驱动没有在节点上注册"
explanation:
  en: "A CSI driver's node pod must register with the kubelet before volumes can be mounted there. Either that pod is not running on the node, or it uses a different kubelet directory from the kubelet's own."
  zh: "CSI 驱动的节点 Pod 必须先向 kubelet 注册，该节点才能挂载存储卷。可能是这个 Pod 没有在该节点上运行，也可能是它使用的 kubelet 目录与实际不符。"
steps:
- en: "Get the driver's node pod running on that node. Its registrar container's log says what stops it."
  zh: "让驱动的节点 Pod 在该节点上运行起来。它的 registrar 容器日志会说明原因。"
- en: "Make the driver's kubelet directory (often `kubeletDir` in its chart) match the kubelet's `--root-dir`, which is /var/lib/kubelet by default."
  zh: "让驱动的 kubelet 目录（chart 中常为 `kubeletDir`）与 kubelet 的 `--root-dir` 一致，默认是 /var/lib/kubelet。"
signatures:
- {text: "not found in the list of registered CSI drivers", weight: 0.85}
cues:
- {words: "csi + not registered|unregistered|未注册|没有注册|没注册", weight: 0.75}
phrasings:
  en:
  - "the CSI driver is not registered"
  - "kubelet cannot find the csi driver"
  - "csi volumes stopped mounting after moving the kubelet directory"
  - "csinode lists no drivers"
  - "the csi node plugin is absent from one node"
  - "node-driver-registrar never finishes"
  - "the claim is Bound but the csi driver name is not found"
  - "wrong kubeletDir in the csi chart"
  zh:
  - "CSI 驱动未注册"
  - "kubelet 找不到 csi 驱动"
  - "改了 kubelet 目录后 csi 卷挂不上"
  - "csinode 里没有驱动"
  - "某个节点上没有 csi 插件"
  - "node-driver-registrar 注册不成功"
  - "PVC 已绑定但提示找不到 csi 驱动名"
  - "csi 的 kubeletDir 配错了"
causes: [pod-stuck-creating, helm-wait-timeout, minio-deploy-failed]
checks:
- {use: pod-events}
questions:
- ask: {en: "Do the driver's volumes fail to mount on some nodes only, or did you move the kubelet's directory?", zh: "该驱动的卷是否只在部分节点上挂载失败，或者你改过 kubelet 的目录？"}
commands:
- run: "kubectl get csinode -o custom-columns='NODE:.metadata.name,DRIVERS:.spec.drivers[*].name'"
  purpose: {en: "List each node's registered drivers", zh: "列出各节点已注册的驱动"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: the pod's node lacks the driver named in the error.", zh: "异常：Pod 所在节点没有报错中的驱动。"}
sources:
- https://github.com/rook/rook/issues/6870
- https://github.com/juicedata/juicefs/issues/4052
examples:
  match:
  - "MountVolume.MountDevice failed for volume \"pvc-1\" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name rbd.csi.ceph.com not found in the list of registered CSI drivers"
  - "节点上的 csi 驱动没有注册，redis 的卷挂不上"
