id: open-file-limit-too-high
kind: incident
stage: components
certainty: likely
title:
  en: "An unlimited open-file limit makes a container use up memory"
  zh: "文件句柄数不设上限，导致容器耗尽内存"
explanation:
  en: "HAProxy and OpenLDAP size their tables by the open-file limit. With `LimitNOFILE=infinity` in the runtime's service, systems such as Rocky 9 give containers about a billion, so these programs are killed or abort at start."
  zh: "HAProxy 和 OpenLDAP 按文件句柄上限分配内存。容器运行时的服务设置了 `LimitNOFILE=infinity` 时，Rocky 9 等系统会给容器约十亿的上限，这些程序因此启动即被杀或中止。"
steps:
- en: "Give the runtime a finite `LimitNOFILE`, one node at a time, and recreate the pod. Restarting Docker restarts its containers."
  zh: "逐个节点为运行时设置有限的 `LimitNOFILE`，再重建该 Pod。重启 Docker 会连带重启容器。"
- en: "Or, if only redis-ha-haproxy is OOMKilled, set `maxconn 4096` in the global section of its haproxy.cfg."
  zh: "或者，如果只有 redis-ha-haproxy 被 OOMKilled，在它的 haproxy.cfg 的 global 段设置 `maxconn 4096`。"
signatures:
- {pod: redis-ha-haproxy, status: [OOMKilled], weight: 0.75}
- {text: "ch_calloc of 1073741816 elems", weight: 0.92, generic: true}
- {text: "ch_calloc: Assertion", weight: 0.6, generic: true}
- {text: "haproxy invoked oom-killer", weight: 0.62, generic: true}
cues:
- {words: "haproxy|redis-ha-haproxy|slapd|openldap + $oom + rocky|almalinux|rhel 9|rhel9|centos 9|stream 9|fedora", weight: 0.75}
- {words: "limitnofile|nofile + infinity|1073741816 + $oom|$memory", weight: 0.75}
phrasings:
  en:
  - "haproxy is oom killed at once on Rocky 9"
  - "slapd takes gigabytes at start"
  - "ulimit in the container is 1073741816"
  - "LimitNOFILE is infinity"
  - "haproxy eats all RAM on AlmaLinux"
  - "slapd aborts in ch_calloc"
  - "haproxy memory explodes on RHEL 9 but not CentOS 7"
  - "the nofile limit is huge"
  zh:
  - "Rocky 9 上 haproxy 一启动就 OOM"
  - "slapd 启动就占几个 G"
  - "容器里 ulimit 是 1073741816"
  - "LimitNOFILE 是 infinity"
  - "AlmaLinux 上 haproxy 吃光内存"
  - "slapd 报 ch_calloc"
  - "haproxy 内存暴涨"
  - "nofile 上限太大"
causes: [pod-crash-loop, component-oomkilled, redis-ha-not-starting, openldap-unreachable]
checks:
- {use: open-file-limit, suggests: [huge], refutes: [finite]}
commands:
- run: "s=${RUNTIME_SERVICE}; d=/etc/systemd/system/$s.service.d; sudo mkdir -p $d && printf '[Service]\\nLimitNOFILE=65535\\n' | sudo tee $d/nofile.conf && sudo systemctl daemon-reload && sudo systemctl restart $s"
  purpose: {en: "Limit containerd or docker", zh: "为 containerd 或 docker 设置限制"}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/argoproj/argo-cd/issues/15319
- https://github.com/argoproj/argo-helm/issues/1958
- https://github.com/docker-library/haproxy/issues/194
- https://github.com/zextras/carbonio-mailbox/pull/743
examples:
  match:
  - "kubectl logs openldap-0 -n kubesphere-system\nch_calloc of 1073741816 elems of 664 bytes failed"
  - "Rocky 9 上 KubeSphere 的 redis-ha-haproxy 一启动就 OOM"
