id: folder-mounted-noexec
kind: incident
stage: precheck
certainty: confirmed
title:
  en: A folder that holds programs is mounted noexec
  zh: 存放程序的目录以 noexec 方式挂载
explanation:
  en: Hardened systems mount `/var` or `/opt` so that nothing in them can run. Pods' emptyDir volumes inherit that from `/var/lib/kubelet`, and the network plugins live in `/opt/cni/bin`, so they fail with "permission denied".
  zh: 经过加固的系统会禁止执行 `/var` 或 `/opt` 中的文件。Pod 的 emptyDir 卷会从 `/var/lib/kubelet` 继承这个限制，网络插件又位于 `/opt/cni/bin`，于是它们都会报 "permission denied"。
steps:
- en: Give the folder that Kubernetes needs (`/var/lib/kubelet`, `/opt/cni/bin` or `/usr/local/bin`) a mount of its own with `exec`, and put it in `/etc/fstab`. The rest stays hardened.
  zh: 为 Kubernetes 需要的目录（`/var/lib/kubelet`、`/opt/cni/bin` 或 `/usr/local/bin`）单独挂载并加上 `exec` 选项，同时写入 `/etc/fstab`。其余目录保持加固状态。
- en: Then delete the failing pods, so that they get new volumes.
  zh: 然后删除失败的 Pod，让它们获得新的卷。
signatures:
- {text: "fork/exec /opt/cni/bin/<name>: permission denied", weight: 0.6}
cues:
- {words: "noexec + /var|/opt|kubelet|pod|容器", weight: 0.7}
phrasings:
  en: [var is mounted noexec and pods get permission denied, our hardened image has noexec in fstab, a binary in an emptyDir cannot be executed]
  zh: [var 分区挂载了 noexec 容器没有权限执行, 加固后 fstab 里有 noexec, emptyDir 里的程序无法执行]
causes: [pod-crash-loop, pod-stuck-creating, kubelet-not-running, cni-not-initialized]
checks:
- {use: mount-options, proves: [noexec], refutes: [usable], given: ["failing-pods:some", "kubelet-errors:sandbox", "kubelet-errors:crashing", "kubelet-state:down", "node-role:bare", "node-role:prepared"]}
commands:
- run: sudo mount --rbind ${FOLDER} ${FOLDER} && sudo mount -o remount,bind,exec ${FOLDER}
  purpose: {en: Allow programs in that one folder, zh: 只允许该目录执行程序}
  where: failing-node
  risk: changes
  step: 1
  weakens_security: true
  undo: sudo mount -o remount,bind,noexec ${FOLDER}
sources:
- https://github.com/kubevirt/kubevirt/issues/8639
- https://github.com/kubernetes/kops/pull/10547
examples:
  match:
  - "my pods fail with permission denied since /var is mounted noexec on the kubernetes nodes"
