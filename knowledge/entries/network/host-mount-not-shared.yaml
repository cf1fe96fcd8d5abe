id: host-mount-not-shared
kind: incident
stage: network
certainty: confirmed
title:
  en: "The node's filesystems are not mounted as shared"
  zh: "节点的文件系统没有以共享方式挂载"
explanation:
  en: "Calico, node-exporter and storage drivers mount host paths with propagation, which needs shared mounts. systemd sets that at boot; hosts without it, and nodes that are themselves containers, may not."
  zh: "Calico、node-exporter 和存储驱动会以挂载传播的方式使用主机目录，这要求挂载点是共享的。systemd 会在开机时完成这一设置，没有 systemd 的主机或本身是容器的节点则不一定。"
steps:
- en: "Make the mounts shared, and have that run at every boot before the container runtime starts."
  zh: "把挂载点设为共享，并让该命令在每次开机、容器运行时启动之前执行。"
signatures:
- {text: "but it is not a shared mount", weight: 0.9, generic: true}
- {text: "but it is not a shared or slave mount", weight: 0.9, generic: true}
cues:
- {words: "shared mount|slave mount|rshared + calico|node-exporter|pod|calico-node", weight: 0.75}
phrasings:
  en:
  - "calico-node says /sys is not a shared mount"
  - "node-exporter fails with not a shared or slave mount"
  - "CreateContainerError about a shared mount"
  - "mount propagation error on my node"
  - "pods fail on a path mounted on /"
  - "the CSI node pod needs a shared mount"
  - "do I need make-rshared for calico"
  - "failed to generate spec because of a mount"
  zh:
  - "calico-node 提示 /sys 不是 shared mount"
  - "node-exporter 报 not a shared or slave mount"
  - "CreateContainerError 提到共享挂载"
  - "节点上挂载传播报错"
  - "Pod 报路径挂载在 / 但不是共享的"
  - "CSI 的节点 Pod 需要共享挂载"
  - "calico 是否需要 make-rshared"
  - "因为挂载问题 failed to generate spec"
causes: [calico-node-not-ready, pod-crash-loop, pod-stuck-creating, monitoring-no-data]
checks:
- {use: mount-propagation, suggests: [private], refutes: [shared]}
- {use: pod-events}
commands:
- run: sudo mount --make-rshared /
  purpose: {en: Share the mounts until the next boot, zh: 将挂载点设为共享（重启后失效）}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/kubernetes/issues/61058
- https://github.com/k0sproject/k0s/issues/252
examples:
  match:
  - "calico-node-x7k2p: Error: failed to generate spec: path \"/sys/fs/\" is mounted on \"/sys\" but it is not a shared mount"
