id: inotify-watches-used-up
kind: incident
stage: precheck
certainty: confirmed
title:
  en: "The node's inotify watches are used up"
  zh: "节点的 inotify watch 已用尽"
explanation:
  en: "The kernel says \"no space left on device\" when a user may watch no more files. The disk is not the problem, and neither is the limit on instances."
  zh: "用户可监视的文件数达到上限时，内核会报 “no space left on device”。这与磁盘无关，也不是实例数的限制。"
steps:
- en: "Raise `fs.inotify.max_user_watches`, and restart what failed."
  zh: "调大 `fs.inotify.max_user_watches`，然后重启出错的服务。"
signatures:
- {text: "inotify_add_watch <...> no space left on device", weight: 0.9, generic: true}
- {text: "no space left on device", weight: 0.85, generic: true, near: ["Failed to watch directory", "inotify watch"]}
- {text: "inotify watch limit reached", weight: 0.85, generic: true}
- {text: "no space left on device", weight: 0.6, generic: true, not_near: ["write /", "mkdir /var", "mkdir /run", "mkdir /tmp", "mkdir /etc", "open /var", "open /tmp", "open /etc", "/var/lib/", "/tmp/kubekey", "failed to register layer", "failed to extract layer", "failed to copy", "cannot create", "error writing", "Errno 28", "scp file", "inotify_add_watch", "inotify_init", "inotify watch", "inotify: no space", "failed to watch", "mkdir /sys/fs/cgroup", "write /sys/fs/cgroup", "SLUB: Unable to allocate"]}
phrasings:
  en:
  - "inotify_add_watch fails though the disk has room"
  - "max_user_watches is too low"
  - "the kubelet cannot watch a cgroup directory"
  zh:
  - "磁盘有空间但 inotify_add_watch 失败"
  - "max_user_watches 太小"
  - "kubelet 无法监视 cgroup 目录"
causes: [kubelet-not-running, kubeadm-init-timeout, kubeadm-join-failed, node-not-ready, pod-crash-loop]
checks:
- {use: "inotify-watches", proves: ["exhausted"], refutes: ["enough"]}
commands:
- run: "echo 'fs.inotify.max_user_watches=1048576' | sudo tee /etc/sysctl.d/99-zz-inotify.conf && sudo sysctl -p /etc/sysctl.d/99-zz-inotify.conf"
  purpose: {en: "Allow more watches", zh: "允许更多 watch"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/google/cadvisor/issues/1581
- https://github.com/kubernetes/kubernetes/issues/10421
- https://github.com/kubernetes/kubernetes/issues/8198
examples:
  match:
  - "kubelet[812]: \"Failed to start cAdvisor\" err=\"inotify_add_watch /sys/fs/cgroup/blkio/system.slice: no space left on device\""
  no_match:
  - "kubelet: write /var/lib/kubelet/pods/1f/etc-hosts: no space left on device"
