id: corefile-invalid
kind: incident
stage: network
certainty: confirmed
title:
  en: "CoreDNS cannot read its Corefile"
  zh: "CoreDNS 无法解析 Corefile"
explanation:
  en: "The line that the error names holds a slip, or an option that this release of CoreDNS lacks. `max_concurrent`, for example, needs 1.6.9."
  zh: "报错指出的那一行写错了，或者用了当前 CoreDNS 版本不支持的选项。例如 `max_concurrent` 需要 1.6.9 及以上。"
steps:
- en: "Correct or remove that line, with a space before each opening brace, and restart CoreDNS."
  zh: "改正或删除该行（左花括号前要有空格），然后重启 CoreDNS。"
signatures:
- {text: "Error during parsing: Unknown directive", weight: 0.9, near: ["Corefile"]}
- {text: "Error during parsing: unknown property", weight: 0.9, near: ["Corefile", "plugin/"]}
phrasings:
  en:
  - "coredns crashes since I edited its configmap"
  - "unknown directive in the Corefile"
  - "coredns does not know max_concurrent"
  zh:
  - "改了 configmap 之后 coredns 起不来"
  - "Corefile 里有未知指令"
  - "coredns 不认识 max_concurrent"
causes: [cluster-dns-failure, pod-crash-loop]
checks:
- {use: coredns-log}
commands:
- run: "kubectl -n kube-system edit configmap coredns"
  purpose: {en: "Edit the Corefile", zh: "修改 Corefile"}
  where: control-plane
  risk: changes
  step: 1
- run: "kubectl -n kube-system rollout restart deployment/coredns"
  purpose: {en: "Restart CoreDNS", zh: "重启 CoreDNS"}
  where: control-plane
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/coredns/coredns/issues/4362
- https://github.com/coredns/coredns/issues/7121
examples:
  match:
  - "/etc/coredns/Corefile:9 - Error during parsing: Unknown directive 'proxy'"
