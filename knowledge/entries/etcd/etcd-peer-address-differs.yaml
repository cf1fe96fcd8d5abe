id: etcd-peer-address-differs
kind: incident
stage: etcd
certainty: confirmed
title:
  en: "etcd's own address differs from the one in its member list"
  zh: "etcd 自身地址与成员列表中的不一致"
explanation:
  en: "A member's advertised peer URL must be the one listed under its name in the initial cluster. Here they differ."
  zh: "成员对外公布的 peer URL 必须与初始集群列表中它名下的地址相同，而现在两者不一致。"
steps:
- en: "In `/etc/etcd.env`, make `ETCD_INITIAL_ADVERTISE_PEER_URLS` and this member's part of `ETCD_INITIAL_CLUSTER` the same, and restart etcd."
  zh: "在 `/etc/etcd.env` 中把 `ETCD_INITIAL_ADVERTISE_PEER_URLS` 与 `ETCD_INITIAL_CLUSTER` 中本成员的地址改为一致，然后重启 etcd。"
signatures:
- {text: "but missing from --initial-advertise-peer-urls", weight: 0.92}
- {text: "but missing from --initial-cluster", weight: 0.92}
phrasings:
  en:
  - "etcd says a URL is missing from initial-cluster"
  - "advertise peer urls do not match"
  - "etcd.env has two different addresses for one member"
  zh:
  - "etcd 提示地址不在 initial-cluster 中"
  - "advertise peer urls 对不上"
  - "etcd.env 里同一成员有两个地址"
causes: [etcd-health-check-failed, apiserver-connection-refused]
checks:
- {use: etcd-log}
commands:
- run: "sudo systemctl restart etcd"
  purpose: {en: "Restart etcd", zh: "重启 etcd"}
  where: etcd-node
  risk: changes
  step: 1
sources:
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/server/config/config.go
examples:
  match:
  - "etcd[1201]: --initial-cluster has etcd-node1=https://192.0.2.5:2380 but missing from --initial-advertise-peer-urls=https://192.0.2.15:2380"
