id: apparmor-blocks-runc-signals
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "AppArmor keeps runc from stopping containers"
  zh: "AppArmor 阻止 runc 停止容器"
explanation:
  en: "Ubuntu 23.10 and later confine `/usr/sbin/runc`, and the profile that older containerd gives containers refuses its signals, so pods stay Terminating. containerd 1.7.16 mends the profile."
  zh: "Ubuntu 23.10 及以上会限制 `/usr/sbin/runc`，而旧版 containerd 给容器的配置拒绝来自它的信号，Pod 因此一直处于 Terminating。containerd 1.7.16 已修复。"
steps:
- en: "Upgrade containerd to 1.7.16 or later, then reboot the node so that the new profile is loaded."
  zh: "将 containerd 升级到 1.7.16 或更高版本，然后重启节点以加载新的配置。"
- en: "For a new cluster, set `cri.containerd_version` to v1.7.16 or later. KubeKey 4.0.5 defaults to v1.7.13."
  zh: "新建集群时，把 `cri.containerd_version` 设为 v1.7.16 或更高。KubeKey 4.0.5 默认是 v1.7.13。"
  methods: ["kubekey-4"]
signatures:
- {text: "unable to signal init: permission denied", weight: 0.92}
- {text: "apparmor=\"DENIED\" operation=\"signal\"", weight: 0.85, near: ["peer=\"runc\""]}
cues:
- {words: "24.04 + terminating + pod|pods", weight: 0.6}
phrasings:
  en:
  - "pods stay Terminating on Ubuntu 24.04"
  - "runc is denied when it kills a container"
  - "containers cannot be stopped since the move to noble"
  zh:
  - "Ubuntu 24.04 上 Pod 一直 Terminating"
  - "runc 杀容器时提示没有权限"
  - "升级到 24.04 后容器停不掉"
causes: [namespace-stuck-terminating, node-drain-blocked, pod-crash-loop]
checks:
- {use: pod-events}
questions:
- ask: {en: "Does the node run Ubuntu 23.10 or later?", zh: "节点是 Ubuntu 23.10 或更高版本吗？"}
sources:
- https://github.com/opencontainers/runc/issues/4281
- https://github.com/containerd/containerd/pull/10123
- https://github.com/containerd/containerd/issues/10414
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/defaults/vars/v1.34.yaml
examples:
  match:
  - "Warning FailedKillPod kubelet error killing pod: failed to \"KillPodSandbox\": runc did not terminate successfully: exit status 1: unable to signal init: permission denied"
