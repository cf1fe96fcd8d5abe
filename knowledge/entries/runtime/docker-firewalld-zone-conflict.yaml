id: docker-firewalld-zone-conflict
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "firewalld already has `docker0` in another zone"
  zh: "firewalld 已把 `docker0` 放在别的区域"
explanation:
  en: "Docker 20.10 and later put `docker0` in a firewalld zone of their own. If the interface was added to another zone before, often `trusted`, Docker does not start."
  zh: "Docker 20.10 及以上版本会把 `docker0` 加入自己的 firewalld 区域。如果该网卡之前已被加入其他区域（常见的是 `trusted`），Docker 就无法启动。"
steps:
- en: "Remove `docker0` from the zone that holds it, in the permanent settings too, and restart Docker."
  zh: "把 `docker0` 从所在区域移除（包括永久配置），然后重启 Docker。"
signatures:
- {text: "ZONE_CONFLICT: 'docker0' already bound to", weight: 0.92, generic: true}
cues:
- {words: "zone_conflict + docker|docker0", weight: 0.78}
- {words: "docker|docker0 + firewalld + zone + $conflict", weight: 0.78}
phrasings:
  en:
  - "dockerd stops with ZONE_CONFLICT"
  - "docker0 is already bound to a zone"
  - "docker only starts when firewalld is stopped"
  - "docker0 is in the trusted zone"
  - "Failed to program NAT chain"
  - "docker 20.10 and firewalld zones clash"
  - "dockerd cannot create its bridge with firewalld on"
  - "I added docker0 to a firewalld zone"
  zh:
  - "dockerd 报 ZONE_CONFLICT"
  - "docker0 已经绑定到某个 zone"
  - "停掉 firewalld 后 docker 才能启动"
  - "docker0 在 trusted 区域里"
  - "无法设置 NAT 链，区域冲突"
  - "docker 20.10 和 firewalld 区域冲突"
  - "开着 firewalld 时 dockerd 建不了网桥"
  - "把 docker0 加进了 firewalld 的区域"
  - "一开 firewalld docker 就起不来，zone 冲突"
causes: [container-runtime-not-running]
checks:
- {use: runtime-log}
- {use: firewall, suggests: [firewalld]}
commands:
- run: sudo firewall-cmd --get-zone-of-interface=docker0
  purpose: {en: Show the interface's zone, zh: 查看该网卡所在的区域}
  where: failing-node
  risk: read-only
  expect: {en: 'Good: docker, or no zone.', zh: 正常：docker，或不属于任何区域。}
  step: 1
- run: sudo firewall-cmd --permanent --zone=${ZONE} --remove-interface=docker0 && sudo firewall-cmd --reload && sudo systemctl restart docker
  purpose: {en: Free the interface and start Docker, zh: 移出该网卡并启动 Docker}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/moby/moby/issues/41609
- https://github.com/docker/docs/pull/11883
examples:
  match:
  - "kk: enable and start docker failed\ndockerd: Failed to program NAT chain: ZONE_CONFLICT: 'docker0' already bound to a zone"
  - "kk 装的 docker 起不来，日志里是 ZONE_CONFLICT"
