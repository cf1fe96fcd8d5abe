id: inotify-limit-reached
kind: incident
stage: installer
certainty: confirmed
title:
  en: The node has run out of inotify instances
  zh: 节点的 inotify 实例已用完
explanation:
  en: With many pods on one node, the default of 128 inotify instances runs out. The error says "too many open files", but raising the file limit does not help.
  zh: 单个节点上 Pod 很多时，默认的 128 个 inotify 实例会被用完。报错写的是 “too many open files”，但调大文件句柄数没有用。
steps:
- en: Raise `fs.inotify.max_user_instances`, and keep the setting in /etc/sysctl.d.
  zh: 调大 `fs.inotify.max_user_instances`，并写入 /etc/sysctl.d 使其持久生效。
signatures:
- {text: "failed to create fsnotify watcher: too many open files", weight: 0.9}
- {text: "inotify_init: too many open files", weight: 0.85, generic: true}
- {text: "failed complete: too many open files", weight: 0.8}
cues:
- {words: "inotify|fsnotify + $fail|too many|$insufficient + !max_user_watches|inotify_add_watch", weight: 0.7}
phrasings:
  en:
  - "failed to create fsnotify watcher"
  - "kubectl logs -f says too many open files"
  - "kube-proxy fails with too many open files"
  - "inotify limit reached"
  - "pods crash on a crowded node with too many open files"
  - "pods die with too many open files although ulimit is high"
  - "couldn't initialize inotify on a kind node"
  - "following logs fails to create a watcher"
  zh:
  - "创建 fsnotify watcher 失败"
  - "kubectl logs -f 提示打开文件过多"
  - "kube-proxy 报 too many open files"
  - "inotify 数量不够"
  - "节点 Pod 太多时报打开文件过多"
  - "ulimit 调大了还是报打开文件过多"
  - "看日志提示创建 watcher 失败"
  - "Pod 多了以后报 inotify 错误"
  - "max_user_instances 只有 128"
causes: [pod-crash-loop, node-not-ready, kubelet-not-running, container-runtime-not-running, containerd-cri-unavailable, cni-not-initialized]
checks:
- {use: inotify, proves: [exhausted], refutes: [enough]}
commands:
- run: "echo fs.inotify.max_user_instances=8192 | sudo tee /etc/sysctl.d/99-inotify-instances.conf && sudo sysctl -w fs.inotify.max_user_instances=8192"
  purpose: {en: "Raise the limit, now and at boot", zh: "调高限制，立即生效并在重启后保留"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/kubernetes/issues/104303
- https://github.com/tkestack/tke/issues/613
- https://github.com/kubernetes/kubernetes/issues/7815
- https://github.com/google/cadvisor/issues/1581
examples:
  match:
  - "kubectl logs -f ks-installer-6b7c\nfailed to create fsnotify watcher: too many open files"
