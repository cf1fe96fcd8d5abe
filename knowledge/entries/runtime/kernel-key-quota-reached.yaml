id: kernel-key-quota-reached
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "The kernel's quota of keys is used up"
  zh: "内核密钥配额已用尽"
explanation:
  en: "runc makes a keyring for each container. The disk is not the problem: a user other than root may hold 200 keys by default, which binds nodes that are unprivileged containers."
  zh: "runc 会为每个容器创建一个密钥环。这与磁盘无关：非 root 用户默认最多持有 200 个密钥，节点是非特权容器时就会受此限制。"
steps:
- en: "Raise the quota. If the node is a container, do it on its host."
  zh: "调大配额。如果节点是容器，请在宿主机上执行。"
signatures:
- {text: "create session key: disk quota exceeded", weight: 0.92, generic: true}
phrasings:
  en:
  - "disk quota exceeded when a container starts but the disk is empty"
  - "runc cannot join the session keyring"
  - "kernel.keys.maxkeys is reached"
  zh:
  - "启动容器提示 disk quota exceeded 但磁盘是空的"
  - "runc 无法加入 session keyring"
  - "kernel.keys.maxkeys 达到上限"
causes: [pod-stuck-creating, pod-crash-loop]
checks:
- {use: pod-events}
commands:
- run: "printf 'kernel.keys.%s\\n' maxkeys=20000 maxbytes=500000 | sudo tee /etc/sysctl.d/99-zz-keys.conf && sudo sysctl -p /etc/sysctl.d/99-zz-keys.conf"
  purpose: {en: "Allow more keys", zh: "允许更多密钥"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes-sigs/kind/issues/3806
- https://github.com/moby/moby/issues/38454
examples:
  match:
  - "kubelet: Failed to create pod sandbox: runc create failed: error during container init: unable to join session keyring: unable to create session key: disk quota exceeded"
