id: etcd-health-check-failed
kind: triage
stage: etcd
certainty: confirmed
title:
  en: etcd did not start, or failed its health check
  zh: etcd 没有启动，或健康检查未通过
explanation:
  en: KubeKey runs etcd as a systemd service and waits for it before it starts Kubernetes. The check only says that the cluster is unhealthy. etcd's own log, on each etcd node, says why.
  zh: KubeKey 以 systemd 服务运行 etcd，等它正常后才会启动 Kubernetes。健康检查只能说明集群不健康，具体原因要看每个 etcd 节点上 etcd 自己的日志。
steps:
- en: Read etcd's log on every etcd node, not only the one that kk names.
  zh: 查看每个 etcd 节点的日志，不要只看 kk 报错的那一台。
- en: Check that the nodes reach each other on TCP 2379 and 2380, and that their clocks agree.
  zh: 确认节点之间 TCP 2379、2380 互通，并且时间一致。
signatures:
- {text: "etcd health check failed", weight: 0.62}
- {text: "etcd cluster is unavailable or misconfigured", weight: 0.55}
- {text: "Failed to start etcd", weight: 0.6}
- {text: "Job for etcd.service failed", weight: 0.6}
- {text: "Module[ETCDConfigureModule] exec failed", weight: 0.5}
- {text: "[ERROR ExternalEtcdVersion]", weight: 0.55}
- {text: ":2379: connect: connection refused", weight: 0.5}
- {text: ":2380: i/o timeout", weight: 0.55}
- {text: ":2379: i/o timeout", weight: 0.5}
- {text: "error execution phase check-etcd", weight: 0.68}
- {text: "exceeded header timeout", weight: 0.55, near: ["2379"]}
- {text: "add etcd member failed", weight: 0.6}
- {text: "Failed to add etcd member", weight: 0.6}
- {text: "list etcd member failed", weight: 0.55}
- {text: "Failed to get etcd cluster status", weight: 0.55}
- {text: "Failed to generate etcd certs", weight: 0.55}
- {text: "Failed to get etcdctl", weight: 0.55}
- {text: "Module[ETCDPreCheckModule] exec failed", weight: 0.5}
- {text: "Module[CertsModule] exec failed", weight: 0.5}
- {text: "Module[ETCDBackupModule] exec failed", weight: 0.5}
- {text: "[ERROR ExternalEtcdClientCertificates]", weight: 0.55}
- {text: "etcd did not become healthy within", weight: 0.6}
- {text: "etcd is not healthy within", weight: 0.6}
- {text: "No leader found after member removal", weight: 0.55}
- {text: "FAILED - RETRYING: Configure | Check if etcd cluster is healthy", weight: 0.6}
- {text: "FAILED - RETRYING: wait for etcd up", weight: 0.55}
- {text: "Waiting for etcd to start Waiting for etcd to start Waiting for etcd to start", weight: 0.5}
- {text: "couldn't find local name <name> in the initial cluster configuration", weight: 0.6}
- {text: "is unhealthy: failed to commit proposal", weight: 0.6}
- {text: "health check for peer <id> could not connect", weight: 0.55}
- {text: ":2380: connect: connection refused", weight: 0.55}
- {text: "etcd.service: Main process exited", weight: 0.55, not_near: ["backup-etcd.service: Main process exited"]}
- {text: "etcd.service: Failed with result", weight: 0.55, not_near: ["backup-etcd.service: Failed with result"]}
- {text: "etcd.service start operation timed out", weight: 0.6, not_near: ["backup-etcd.service start operation timed out"]}
- {text: "Error creating leases: error creating storage factory", weight: 0.55}
- {text: "Unable to create storage backend", weight: 0.55}
- {text: "cannot fetch cluster info from peer urls", weight: 0.55}
- {text: "cannot access data directory", weight: 0.5, near: ["etcd"]}
- {text: "publish error: etcdserver: request timed out", weight: 0.55}
- {text: "failed to publish local member to cluster through raft", weight: 0.55}
- {text: "task [Install | Start and enable etcd", weight: 0.55, near: ["run failed"]}
- {text: "task [Install | Create etcd", weight: 0.55, near: ["run failed"]}
- {text: "task [ETCD | Restart etcd", weight: 0.55, near: ["run failed"]}
- {text: "task [Prepare | Extract etcd", weight: 0.55, near: ["run failed"]}
- {text: "TASK [etcd :", weight: 0.5, near: ["FAILED!"]}
- {text: "Failed to sync etcd certs", weight: 0.55}
- {text: "Failed to refresh etcd configuration", weight: 0.55}
- {text: "Failed to create etcd service", weight: 0.55}
- {text: "Failed to get etcd status", weight: 0.55}
- {text: "Failed to backup etcd data", weight: 0.55}
- {text: "run failed", weight: 0.58, near: ["task [ScalingUp |", "task [ScalingDown |", "task [Backup |", "task [Install | Render /etc/etcd.env", "task [Install | Deploy etcd", "task [Install | Set CPU", "task [Install | Configure network traffic", "task [Upgrade | Restart etcd", "task [Postprocess |", "task [Prepare | Remove ETCD"]}
cues:
- {words: "etcd + health check|健康检查 + $fail|$stuck", weight: 0.62}
- {words: "etcd + $crash", weight: 0.58}
- {words: "etcd + $install + $fail|$stuck", weight: 0.5}
- {words: "2379|etcdconfiguremodule|etcd.service + $fail|$refused|$timeout", weight: 0.55}
- {words: "waiting for etcd to start", weight: 0.6}
- {words: "etcd|etcdctl + unhealthy|not healthy|不健康|endpoint health + !$monitoring", weight: 0.6}
phrasings:
  en:
  - "etcd health check failed"
  - "etcd cluster is unavailable or misconfigured"
  - "waiting for etcd to start forever"
  - "etcd.service fails"
  - "install stops at the etcd step"
  - "ETCDConfigureModule exec failed"
  - "Health check on all etcd retries twenty times"
  - "Job for etcd.service failed"
  - "port 2379 refuses connections during kk create cluster"
  - "RestartETCD times out"
  - "wait for etcd up keeps retrying"
  - "error #0 dial tcp 2379"
  - "etcdctl cluster-health exits 1"
  - "etcdctl endpoint health times out for the members"
  zh:
  - "etcd 健康检查失败"
  - "提示 etcd 集群不可用"
  - "一直等待 etcd 启动"
  - "etcd 服务起不来"
  - "安装卡在 etcd 这一步"
  - "ETCDConfigureModule 过不去"
  - "etcd 健康检查一直重试"
  - "etcd.service 启动失败"
  - "2379 端口连不上"
  - "装到 etcd 这一步就报错"
  - "提示 etcd cluster is unavailable"
  - "重启 etcd 那步超时"
  - "wait for etcd up 重试完就失败"
  - "kk 提示 etcd 不健康后退出"
  - "安装每次都死在 etcd 这一步"
causes: [kubeadm-preflight-failed, apiserver-connection-refused, kk-step-failed, add-nodes-failed, kubeadm-join-failed]
checks:
- {use: etcd-log}
- {use: etcd-health, suggests: [unhealthy, down]}
- {use: etcd-state, suggests: [failing]}
- {use: local-api, suggests: [no-etcd]}
questions:
- ask: {en: "Which of these fits?", zh: "下面哪一项符合你的情况？"}
  answers:
  - {en: "kk already ran on these machines", zh: "这些机器上之前运行过 kk", points_to: [etcd-stale-state]}
  - {en: "The nodes are ARM", zh: "节点是 ARM", points_to: [host-arch-not-set], words: "$arm"}
  - {en: "A proxy is set", zh: "设置了代理", points_to: [proxy-intercepts-cluster-traffic], words: "$proxy"}
  - {en: "The disks are slow or busy", zh: "磁盘很慢或很忙", points_to: [etcd-slow-or-unstable], output: ["took too long"]}
  - {en: "Another program uses 2379 or 2380", zh: "2379 或 2380 被其他程序占用", points_to: [earlier-install-leftovers], output: ["address already in use"]}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/etcd/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/network-access.md
- https://github.com/kubesphere/kubekey/issues/1129
examples:
  match:
  - "etcd health check failed: Failed to exec command: sudo -E /bin/bash -c \"/usr/local/bin/etcdctl --endpoints=https://192.0.2.11:2379 cluster-health | grep -q 'cluster is healthy'\"\n: Process exited with status 1"
  - "kk 安装时 etcd 健康检查一直失败"
