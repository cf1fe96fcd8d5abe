id: kubelet-resolv-conf-missing
kind: incident
stage: runtime
certainty: confirmed
title:
  en: The resolv.conf that the kubelet uses does not exist
  zh: kubelet 使用的 resolv.conf 不存在
explanation:
  en: The kubelet reads a resolver file for every pod, and creates none without it. If the cluster was set up with systemd-resolved running, that file is under `/run/systemd/resolve`, and it is absent on a node where the service is off.
  zh: kubelet 创建每个 Pod 时都要读取解析配置文件，读不到就无法创建。如果建集群时 systemd-resolved 在运行，该文件位于 `/run/systemd/resolve`，没有运行这个服务的节点上就不存在。
steps:
- en: Start systemd-resolved, or set `resolvConf` in `/var/lib/kubelet/config.yaml` to a file that exists and restart the kubelet.
  zh: 启动 systemd-resolved，或把 `/var/lib/kubelet/config.yaml` 里的 `resolvConf` 改成存在的文件并重启 kubelet。
- en: If `/etc/resolv.conf` itself is missing, create it.
  zh: 如果缺的是 `/etc/resolv.conf` 本身，请创建它。
signatures:
- {text: "open /run/systemd/resolve/resolv.conf: no such file", weight: 0.92}
- {text: "open /etc/resolv.conf: no such file", weight: 0.85, generic: true}
cues:
- {words: "resolv.conf + no such|not exist|missing|不存在|找不到 + kubelet|pod|sandbox", weight: 0.7}
- {words: "systemd-resolved + $off + pod + $fail|$crash", weight: 0.5}
phrasings:
  en:
  - "sandbox fails with resolv.conf no such file"
  - "disabled systemd-resolved and pods will not start"
  - "new node stuck in ContainerCreating over resolv.conf"
  - "no /etc/resolv.conf on an offline server"
  - "mixed Ubuntu and CentOS nodes"
  - "pods on an added node cannot open /run/systemd/resolve/resolv.conf"
  - "resolvConf points to a path this machine lacks"
  - "could not generate the sandbox config for DNS"
  zh:
  - "创建 sandbox 提示 resolv.conf 不存在"
  - "关了 systemd-resolved 后 pod 起不来"
  - "新节点因 resolv.conf 卡在 ContainerCreating"
  - "离线机器没有 /etc/resolv.conf"
  - "Ubuntu 和 CentOS 节点混用"
  - "创建沙箱时打不开 /run/systemd/resolve/resolv.conf"
  - "停了 systemd-resolved 后 Pod 建不了"
  - "混用系统，新节点没有那个 resolv 文件"
  - "kubelet 的 resolvConf 路径不存在"
causes: [kubeadm-init-timeout, node-not-ready, pod-pending, node-has-no-nameserver, pod-stuck-creating, cluster-dns-failure]
checks:
- {use: pod-resolver, proves: [missing], refutes: [remote, loopback]}
commands:
- run: sudo systemctl enable --now systemd-resolved
  purpose: {en: Start systemd-resolved, zh: 启动 systemd-resolved}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/kubernetes/issues/103110
- https://github.com/kubernetes-sigs/kubespray/issues/11810
- https://github.com/kubernetes/kubeadm/issues/2111
examples:
  match:
  - "Warning FailedCreatePodSandBox kubelet Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory"
  - "kubelet 创建 pod 时提示 resolv.conf 不存在"
