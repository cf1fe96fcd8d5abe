id: glibc-too-old
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "containerd needs a newer glibc than the node has"
  zh: "containerd 需要的 glibc 比节点上的新"
explanation:
  en: "Recent containerd 2.x releases are linked against glibc 2.35, so they do not start on older systems such as Rocky Linux 8. containerd also publishes a static build for those."
  zh: "较新的 containerd 2.x 依赖 glibc 2.35，在 Rocky Linux 8 等旧系统上无法启动。containerd 为这类系统另外提供了静态编译版。"
steps:
- en: "Install the `containerd-static` archive of the same version on those nodes, or use a newer OS. Do not replace the system's glibc."
  zh: "在这些节点上改装同版本的 `containerd-static` 包，或换用更新的操作系统。不要替换系统的 glibc。"
signatures:
- {text: "version GLIBC_<version> not found", weight: 0.92, near: ["containerd", "runc"]}
cues:
- {words: "glibc + containerd|runc + $missing|$fail|$crash|old|太低|过低", weight: 0.78}
- {words: "glibc + containerd|runc + 缺|需要|require", weight: 0.78}
phrasings:
  en:
  - "containerd says GLIBC not found"
  - "containerd 2 will not start on Rocky 8"
  - "libc.so.6 version error from containerd"
  - "glibc too old for the runtime"
  - "need a static containerd"
  - "containerd exits at once on CentOS"
  - "required by /usr/local/bin/containerd"
  - "old distribution and new containerd"
  zh:
  - "containerd 提示 GLIBC not found"
  - "Rocky 8 上 containerd 2 起不来"
  - "libc.so.6 版本报错"
  - "glibc 版本太低"
  - "需要静态编译的 containerd"
  - "CentOS 上 containerd 一启动就退出"
  - "containerd 依赖的 glibc 不满足"
  - "旧系统装新版 containerd"
  - "containerd 提示缺 GLIBC，要升级 glibc 吗"
causes: [container-runtime-not-running, kubeadm-init-timeout, kubelet-not-running]
checks:
- {use: runtime-programs, proves: [glibc], refutes: [run]}
sources:
- https://github.com/kubesphere/kubekey/issues/3244
- https://github.com/containerd/containerd/pull/13942
examples:
  match:
  - "containerd[4120]: /usr/local/bin/containerd: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by /usr/local/bin/containerd)"
  - "k8s 节点 glibc 太低，containerd 起不来"
