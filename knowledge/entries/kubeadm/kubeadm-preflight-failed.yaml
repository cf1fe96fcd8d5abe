id: kubeadm-preflight-failed
kind: triage
stage: kubeadm
certainty: confirmed
title:
  en: kubeadm's preflight checks failed
  zh: kubeadm 预检没有通过
explanation:
  en: "kubeadm found the node unfit and stopped before it changed anything. What follows `Some fatal errors occurred` counts, usually `[ERROR ...]` lines; `[WARNING ...]` lines also appear in healthy installs. With the runtime down, kubeadm 1.34.3 prints no `[ERROR ...]` line, only a warning and `failed to create new CRI runtime service`."
  zh: "kubeadm 发现节点不满足条件，在做任何改动之前就停止了。原因在 `Some fatal errors occurred` 之后，通常是 `[ERROR ...]` 行；`[WARNING ...]` 在正常安装时也会出现。容器运行时未运行时，kubeadm 1.34.3 不输出 `[ERROR ...]` 行，只有一条警告和 `failed to create new CRI runtime service`。"
steps:
- en: Fix each `[ERROR ...]` line, then run kk again. Ignoring a check only moves the failure later.
  zh: 逐条解决 `[ERROR ...]`，然后重新运行 kk。跳过检查只会让问题在后面出现。
signatures:
- {text: "[preflight] Some fatal errors occurred", weight: 0.68}
cues:
- {words: "preflight|pre-flight + $fail", weight: 0.55}
- {words: "kubeadm + 预检 + $fail", weight: 0.45}
phrasings:
  en:
  - "kubeadm preflight errors"
  - "some fatal errors occurred"
  - "pre-flight checks fail"
  - "can I ignore preflight errors"
  - "init stops at preflight"
  - "error execution phase preflight"
  - "it suggests --ignore-preflight-errors"
  - "kubeadm lists ERROR lines and quits"
  - "SystemVerification fails"
  - "the checks before init do not pass"
  - "FileContent or FileExisting error"
  - "can I skip kubeadm's checks"
  - "the system verification failed"
  zh:
  - "kubeadm 预检报错"
  - "提示 Some fatal errors occurred"
  - "预检查不通过"
  - "能不能忽略预检错误"
  - "初始化停在 preflight"
  - "kubeadm 前置检查不通过"
  - "提示可以用 ignore-preflight-errors"
  - "初始化前列出几条 ERROR"
  - "系统校验失败"
  - "preflight 阶段就退出了"
  - "能不能跳过 kubeadm 的检查"
  - "报 some fatal errors occurred"
  - "环境检查有致命错误"
causes: [kubeadm-init-timeout, kubeadm-join-failed]
checks:
- {use: kubekey-log}
questions:
- ask: {en: 'What follows `ERROR` in the brackets?', zh: 方括号里 `ERROR` 后面是什么？}
  answers:
  - {en: 'Port, FileAvailable or DirAvailable', zh: Port、FileAvailable 或 DirAvailable, points_to: [earlier-install-leftovers], output: [is in use, already exists, is not empty]}
  - {en: 'CRI, or only a line about the CRI', zh: CRI，或只有一行提到 CRI, points_to: [container-runtime-not-running], output: [ERROR CRI, new CRI runtime service], words: cri}
  - {en: FileExisting, zh: FileExisting, points_to: [required-tools-missing], output: [not found in system path]}
  - {en: FileContent, zh: FileContent, points_to: [bridge-sysctl-not-set], output: [ERROR FileContent]}
  - {en: NumCPU or Mem, zh: NumCPU 或 Mem, points_to: [too-few-cpus, low-memory], output: [ERROR NumCPU, ERROR Mem]}
  - {en: SystemVerification, zh: SystemVerification, points_to: [kernel-too-old, kernel-modules-missing, cgroup-controllers-missing], output: [ERROR SystemVerification]}
- ask: {en: 'If the error is about ExternalEtcd, what does it say?', zh: 如果报错与 ExternalEtcd 有关，内容是什么？}
  skip_when: kubekey >= 4
  answers:
  - {en: 'node-NAME.pem is missing, before KubeKey 2.1', zh: 缺少 node-主机名.pem（KubeKey 2.1 之前）, points_to: [etcd-node-cert-not-issued]}
  - {en: A file for my own etcd cannot be loaded, zh: 无法加载自建 etcd 的证书文件, points_to: [external-etcd-settings-invalid]}
  - {en: An x509 error, zh: x509 错误, points_to: [etcd-certs-mismatch]}
sources:
- https://github.com/kubernetes/kubernetes/blob/0023c4112b2080131683f5e869e7ee5d32bfef5d/cmd/kubeadm/app/preflight/checks.go
- https://github.com/kubernetes/website/blob/0135d3642ba14f568ea6de35e9fa232efcfa1fc9/content/en/docs/setup/production-environment/tools/kubeadm/install-kubeadm.md
examples:
  match:
  - "error execution phase preflight: [preflight] Some fatal errors occurred:"
  - "kubeadm 的 preflight 检查失败"
