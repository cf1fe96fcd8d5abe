id: calico-loose-rp-filter
kind: incident
stage: network
certainty: confirmed
title:
  en: "Old Calico refuses a loose reverse-path filter"
  zh: "旧版 Calico 不接受宽松的反向路径过滤"
explanation:
  en: "Calico before 3.12 exits when `net.ipv4.conf.all.rp_filter` is 2, which is the default on Ubuntu 20.04."
  zh: "3.12 之前的 Calico 在 `net.ipv4.conf.all.rp_filter` 为 2 时会退出，而这正是 Ubuntu 20.04 的默认值。"
steps:
- en: "Set it to 1 on every node. calico-node recovers at its next restart."
  zh: "在每个节点上将其设为 1。calico-node 下次重启后即可恢复。"
signatures:
- {text: "Kernel's RPF check is set to 'loose'", weight: 0.93, not_near: ["and IgnoreLooseRPF set to true"]}
- {text: "Calico requires net.ipv4.conf.all.rp_filter to be set to 0 or 1", weight: 0.93}
phrasings:
  en:
  - "calico complains about loose RPF"
  - "felix exits because rp_filter is 2"
  - "calico-node wants rp_filter 0 or 1"
  zh:
  - "calico 提示 RPF 是 loose"
  - "rp_filter 为 2 导致 felix 退出"
  - "calico-node 要求 rp_filter 为 0 或 1"
causes: [calico-node-not-ready, pod-crash-loop, calico-bgp-not-established]
checks:
- {use: "reverse-path-filter", suggests: ["loose"], refutes: ["other"]}
- {use: calico-log}
commands:
- run: "echo 'net.ipv4.conf.all.rp_filter=1' | sudo tee /etc/sysctl.d/99-zz-rp-filter.conf && sudo sysctl -p /etc/sysctl.d/99-zz-rp-filter.conf"
  purpose: {en: "Make the filter strict", zh: "改为严格过滤"}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/labring/sealos/issues/559
- https://github.com/projectcalico/felix/pull/1322
- https://github.com/kubermatic/kubermatic/pull/6864
examples:
  match:
  - "2021-05-02 07:11:20.301 [FATAL][61] int_dataplane.go 1035: Kernel's RPF check is set to 'loose'.  This would allow endpoints to spoof their IP address."
