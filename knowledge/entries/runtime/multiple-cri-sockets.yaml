id: multiple-cri-sockets
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "kubeadm finds two container runtimes on the node"
  zh: "kubeadm 在节点上发现了两个容器运行时"
explanation:
  en: "When a command does not name the runtime, kubeadm looks for one, and stops if several sockets answer. Docker with cri-dockerd beside containerd does this, as does CRI-O beside either."
  zh: "命令没有指定运行时的时候，kubeadm 会自动查找；发现多个 socket 就会报错退出。cri-dockerd 与 containerd 并存，或 CRI-O 与其中之一并存，都会这样。"
steps:
- en: "Check that nothing you need runs on the runtime that the cluster does not use, stop and disable it, then run kk again. Docker itself needs containerd running."
  zh: "确认集群不使用的那个运行时上没有需要的容器，将它停止并禁用，再重新运行 kk。注意 Docker 本身依赖 containerd。"
- en: "Use KubeKey 3.0.10 or later, which gives kubeadm its configuration when uploading certificates. By hand, pass `--cri-socket`."
  zh: "使用 KubeKey 3.0.10 或更高版本，它在上传证书时会把配置传给 kubeadm。手动执行 kubeadm 时请加上 `--cri-socket`。"
signatures:
- {text: "Found multiple CRI endpoints", weight: 0.95}
- {text: "Found multiple CRI sockets", weight: 0.95}
cues:
- {words: "multiple cri|多个 cri|多个cri|two cri|两个 cri", weight: 0.8}
- {words: "cri-socket|crisocket + $fail + !annotate + !writing", weight: 0.6}
phrasings:
  en:
  - "kubeadm finds multiple CRI endpoints"
  - "it asks me to set criSocket"
  - "both containerd and crio are installed"
  - "join wants --cri-socket"
  - "docker and containerd together confuse kubeadm"
  - "upload-certs complains about two sockets"
  - "which runtime socket do I pick"
  - "two runtimes on one node"
  - "kubeadm asks which socket to use, crio.sock or containerd.sock"
  zh:
  - "提示发现多个 CRI"
  - "要求设置 criSocket"
  - "containerd 和 crio 都装了"
  - "join 时让我指定 --cri-socket"
  - "docker 和 containerd 并存导致 kubeadm 报错"
  - "上传证书时说有两个 socket"
  - "该选哪个运行时 socket"
  - "一台机器上有两个运行时"
causes: [existing-cluster-not-answering, kubeadm-join-failed, kubeadm-init-timeout, kubeadm-preflight-failed, upgrade-failed, add-nodes-failed]
checks:
- {use: cri-sockets, suggests: [several], refutes: [one]}
commands:
- run: sudo systemctl disable --now ${UNUSED_RUNTIME}
  purpose: {en: Stop the runtime that the cluster does not use, zh: 停用集群不使用的运行时}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1642
- https://github.com/cri-o/cri-o/issues/4445
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/kubernetes_status.go
examples:
  match:
  - "Failed to upload kubeadm certs: Found multiple CRI endpoints on the host. Please define which one do you wish to use by setting the 'criSocket' field"
  - "kubeadm 提示节点上有多个 CRI"
