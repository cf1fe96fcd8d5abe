id: howto-time-sync
kind: howto
stage: config
certainty: confirmed
title:
  en: "Set the nodes' time servers and time zone"
  zh: "配置节点的时间同步和时区"
explanation:
  en: "KubeKey 4 has `native.ntp.servers` and `native.timezone`. In KubeKey 3, list servers under `system.ntpServers` and set `system.timezone`; chrony must be on every node. With no time server in reach, list a node's name there, and it serves time to the others (and to any address that can reach it)."
  zh: "KubeKey 4 使用 `native.ntp.servers` 和 `native.timezone`。KubeKey 3 在 `system.ntpServers` 下列出服务器并设置 `system.timezone`，每个节点都要装有 chrony。没有可用的时间服务器时，在其中填一个节点名，它就会为其他节点（以及任何能访问它的地址）提供时间。"
cues:
- {words: "ntp|ntpservers|timezone|time zone|时区|时间同步|同步时间|时间服务器 + $kubekey|config-sample + $asking + !$went-wrong", weight: 0.82}
- {words: "时区|timezone + asia/shanghai|指定|设置|set + $kubekey|$config + $asking + !$went-wrong + !jenkins|pod", weight: 0.8}
- {words: "chrony|时间源 + 希望|支持|怎么配置|如何配置 + $kubekey + !$went-wrong", weight: 0.82}
not_about: "$other-software"
phrasings:
  en:
  - "configure NTP servers with kk"
  - "set the timezone of the nodes"
  - "what is ntpServers"
  - "use the master as the time server"
  - "does kubekey set up chrony"
  - "use our internal NTP server"
  - "change the time zone to UTC at install"
  zh:
  - "安装时设置时区"
  - "ntpServers 填什么"
  - "让其他节点跟 master 同步时间"
  - "kk 会配置 chrony 吗"
  - "指定公司内部的 NTP"
  - "timezone 字段写在哪"
  - "节点时区指定成 Asia/Shanghai"
  - "kk 配置文件里的 ntp 服务器列表"
  - "没有时间服务器，用一个节点授时"
  - "希望支持配置 chrony 的时间源"
commands:
- run: "chronyc sources"
  purpose: {en: "See which servers a node follows", zh: "查看节点使用的时间源"}
  where: every-node
  risk: read-only
see_also: [clock-skew]
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/tasks.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/reference/config.md
examples:
  match:
  - "How do I set NTP servers in the kk config?"
  - "kk 安装时怎么设置时区？"
