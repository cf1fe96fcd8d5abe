id: coredns-cannot-bind-port
kind: incident
stage: network
certainty: likely
title:
  en: "CoreDNS is not allowed to listen on port 53"
  zh: "CoreDNS 没有权限监听 53 端口"
explanation:
  en: "From 1.11, the CoreDNS image runs as a non-root user. On some nodes that user may not open a port below 1024, so CoreDNS exits at start. Reports do not settle why only some nodes are affected."
  zh: "从 1.11 起，CoreDNS 镜像以非 root 用户运行。在部分节点上，该用户无权打开 1024 以下的端口，CoreDNS 因此启动即退出。为什么只有部分节点如此，目前尚无定论。"
steps:
- en: "Go back to the CoreDNS 1.10.1 image, which one user reports as working."
  zh: "换回 CoreDNS 1.10.1 镜像，有用户反馈这样可以恢复。"
- en: "Or set `allowPrivilegeEscalation: true` in the coredns Deployment, as another user did. This loosens the pod's isolation."
  zh: "也可以像另一位用户那样，在 coredns Deployment 中设置 `allowPrivilegeEscalation: true`，但这会削弱该 Pod 的隔离。"
signatures:
- {text: "Listen: listen tcp :53: bind: permission denied", weight: 0.88, generic: true}
cues:
- {words: "coredns + 53 + $denied", weight: 0.76}
phrasings:
  en:
  - "coredns gets permission denied on port 53"
  - "coredns has no right to bind its port"
  - "coredns 1.11 exits with a bind error"
  - "coredns cannot listen as a non-root user"
  - "the newer coredns image cannot open port 53"
  - "coredns is denied a privileged port"
  - "coredns lacks NET_BIND_SERVICE"
  - "coredns 1.10 runs but 1.11 does not"
  zh:
  - "coredns 监听 53 端口没有权限"
  - "coredns 报 bind permission denied"
  - "coredns 1.11 绑定端口失败"
  - "coredns 非 root 用户无法监听"
  - "新版 coredns 镜像打不开 53 端口"
  - "coredns 不能使用特权端口"
  - "coredns 缺少 NET_BIND_SERVICE"
  - "coredns 1.10 正常 1.11 不行"
causes: [cluster-dns-failure, pod-crash-loop]
checks:
- {use: coredns-log}
- {use: pod-logs}
commands:
- run: kubectl -n kube-system get deploy coredns -o wide
  purpose: {en: See the CoreDNS image, zh: 查看 CoreDNS 镜像}
  where: control-plane
  risk: read-only
  expect: {en: 'Affected: 1.11 or later.', zh: 1.11 及以上版本会受影响。}
- run: kubectl -n kube-system set image deploy/coredns coredns=${COREDNS_1_10_1_IMAGE}
  purpose: {en: Use the 1.10.1 image, zh: 改用 1.10.1 镜像}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/coredns/coredns/issues/6249
- https://github.com/kubernetes/kubernetes/issues/125226
- https://github.com/kubernetes-sigs/kubespray/issues/11366
examples:
  match:
  - "kubectl logs -n kube-system coredns-7db6d8ff4d-abcde\nListen: listen tcp :53: bind: permission denied"
  - "kk 装完 coredns 起不来，说 53 端口没有权限"
