id: runtime-proxy-broken
kind: incident
stage: runtime
certainty: likely
title:
  en: "The proxy set for Docker or containerd does not work"
  zh: "Docker 或 containerd 配置的代理不可用"
explanation:
  en: "`proxyconnect` means that the runtime failed to reach its proxy, before it tried the registry. The proxy is down, its address is old, or it is written as `https://` although it speaks plain HTTP."
  zh: "`proxyconnect` 表示运行时连代理就失败了，还没有访问镜像仓库。可能是代理已停止、地址已过期，或者把 HTTP 代理写成了 `https://`。"
steps:
- en: Correct or remove the proxy in the runtime's drop-in under `/etc/systemd/system`, then restart it. `127.0.0.1` works only if the proxy runs on that node.
  zh: 修正或删除 `/etc/systemd/system` 下运行时 drop-in 中的代理，然后重启运行时。只有代理就在该节点上时才能用 `127.0.0.1`。
signatures:
- {text: "/v2/\": proxyconnect tcp", weight: 0.88, generic: true}
- {text: "/manifests/<tag>: proxyconnect tcp", weight: 0.88, generic: true}
cues:
- {words: "proxyconnect + $pull|$image + !6443", weight: 0.75}
phrasings:
  en:
  - "image pull fails with proxyconnect"
  - "Docker still uses an old proxy"
  - "containerd cannot connect to its proxy"
  - "proxyconnect refused on 127.0.0.1"
  - "a stale http-proxy.conf breaks pulls"
  - "proxyconnect TLS handshake timeout"
  - "the proxy was shut down and dockerd still dials it"
  - "wrong proxy address in the docker drop-in"
  zh:
  - "拉取镜像报 proxyconnect"
  - "Docker 还在用旧代理"
  - "containerd 连不上它的代理"
  - "proxyconnect 连 127.0.0.1 被拒绝"
  - "残留的 http-proxy.conf 导致拉取失败"
  - "proxyconnect 握手超时"
  - "代理已经下线，dockerd 还在连"
  - "docker 的 drop-in 里代理地址写错"
causes: [image-pull-failed, sandbox-image-unavailable]
checks:
- {use: runtime-proxy, suggests: [set], refutes: [none]}
- {use: pod-events, proves: [proxy]}
commands:
- run: sudo systemctl daemon-reload && for s in containerd docker; do ! systemctl -q is-active $s || sudo systemctl restart $s; done
  purpose: {en: Restart the runtime with the new setting, zh: 用新设置重启运行时}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/moby/moby/issues/37102
- https://github.com/moby/moby/issues/35226
- https://github.com/docker/for-win/issues/9400
examples:
  match:
  - "Failed to pull image \"kubesphere/ks-console:v3.4.1\": Get \"https://registry-1.docker.io/v2/\": proxyconnect tcp: dial tcp 192.0.2.3:7890: connect: connection refused"
  - "k8s 节点拉取镜像报 proxyconnect，代理早就下线了"
