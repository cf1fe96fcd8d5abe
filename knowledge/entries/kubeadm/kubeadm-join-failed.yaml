id: kubeadm-join-failed
kind: triage
stage: kubeadm
certainty: confirmed
title:
  en: A node could not join the cluster
  zh: 节点无法加入集群
explanation:
  en: To join, a node must reach the API server at the cluster's endpoint, trust it, and start its own kubelet. The line that begins `error execution phase` says which of these failed.
  zh: 节点加入集群时，需要能访问集群入口的 API Server、完成身份校验，并启动自己的 kubelet。以 `error execution phase` 开头的那一行会说明是哪一步失败。
steps:
- en: From the joining node, check that the endpoint resolves to the right address and answers on 6443.
  zh: 在要加入的节点上，确认入口域名解析到正确的地址，且 6443 端口有响应。
- en: "If it says that none of the public keys are pinned, the join command's CA hash does not fit the cluster at that endpoint. Check the endpoint, then get a new command from `kubeadm token create --print-join-command`."
  zh: "如果提示 none of the public keys are pinned，说明加入命令里的 CA 哈希与该地址上的集群不符。请核对地址，再用 `kubeadm token create --print-join-command` 生成新命令。"
signatures:
- {text: "join node failed", weight: 0.58}
- {text: "Failed to add worker to cluster", weight: 0.55}
- {text: "Failed to add master to cluster", weight: 0.55}
- {text: "Module[JoinNodesModule] exec failed", weight: 0.5}
- {text: "couldn't validate the identity of the API Server", weight: 0.55}
- {text: "error execution phase kubelet-start", weight: 0.5}
- {text: "unable to fetch the kubeadm-config ConfigMap", weight: 0.5, not_near: ["[reset] Unable to fetch the kubeadm-config"]}
- {text: "Failed to join node", weight: 0.55}
- {text: "add worker label failed", weight: 0.55}
- {text: "Module[K3sJoinNodesModule] exec failed", weight: 0.5}
- {text: "error execution phase control-plane-prepare", weight: 0.55}
- {text: "error execution phase control-plane-join", weight: 0.55}
- {text: "error uploading crisocket", weight: 0.55}
- {text: "Module[K8eJoinNodesModule] exec failed", weight: 0.5}
- {text: "task [Join |", weight: 0.55, near: ["run failed"]}
- {text: "TASK [kubernetes/kubeadm :", weight: 0.5, near: ["FAILED!"]}
- {text: "sync kube config for <user> failed", weight: 0.6}
cues:
- {words: "kubeadm join + $fail|$stuck|$timeout", weight: 0.6}
- {words: "$worker|$node + join|加入 + $fail|$stuck + !$multicluster + !edge|边缘", weight: 0.52}
- {words: "$worker|$node + 加不进|加不上|加入不了|注册不上 + !$multicluster + !edge|边缘", weight: 0.52}
phrasings:
  en:
  - "worker fails to join"
  - "kubeadm join hangs at preflight"
  - "could not validate the identity of the API server"
  - "second master will not join"
  - "join node failed"
  - "JoinNodesModule exec failed"
  - "the master is fine but the workers never appear"
  - "Join worker node retries and resets"
  - "error execution phase kubelet-start"
  - "the second control plane cannot join"
  - "it cannot get the cluster-info ConfigMap"
  - "error uploading crisocket"
  - "TLS bootstrap never completes"
  zh:
  - "worker 加入集群失败"
  - "kubeadm join 卡在预检"
  - "无法验证 API Server 身份"
  - "第二个 master 加不进去"
  - "提示 join node failed"
  - "JoinNodesModule 执行失败"
  - "master 装好了，node 加不进来"
  - "Join worker node 一直重试"
  - "第二个 master 加入失败"
  - "join 时获取 cluster-info 超时"
  - "从节点注册不上"
  - "卡在 joining nodes to cluster"
  - "get nodes 只能看到主节点"
  - "Join worker node 这一步重试后失败"
causes: [kk-step-failed, add-nodes-failed]
checks:
- {use: api-endpoint}
- {use: kubelet-log}
- {use: peer-clock}
questions:
- ask: {en: "What does the `error execution phase` line say?", zh: "`error execution phase` 那一行是什么内容？"}
  answers:
  - {en: "Timeout, refused or no route", zh: "超时、被拒绝或没有路由", points_to: [load-balancer-unreachable, firewall-blocks-cluster-ports], output: ["i/o timeout", "no route to host", "Client.Timeout"]}
  - {en: "No such host", zh: "域名无法解析", points_to: [control-plane-name-unresolved], output: ["no such host", "server misbehaving"]}
  - {en: "Certificate not yet valid", zh: "证书尚未生效", points_to: [clock-skew], output: ["not yet valid"]}
  - {en: "The token is invalid", zh: "token 无效", points_to: [join-token-expired], output: ["JWS signature", "invalid for this cluster"]}
  - {en: "A file exists or a port is in use", zh: "文件已存在或端口被占用", points_to: [earlier-install-leftovers], output: ["already exists", "is in use"]}
  - {en: "kubelet-start timed out", zh: "kubelet-start 超时", points_to: [kubelet-not-running], output: ["phase kubelet-start"]}
- ask: {en: "Does a line near it say one of these?", zh: "它附近是否有下列内容之一？"}
  answers:
  - {en: "ERROR NumCPU", zh: "CPU 数量不足（NumCPU）", points_to: [too-few-cpus]}
  - {en: "ERROR FileExisting", zh: "缺少命令（FileExisting）", points_to: [required-tools-missing]}
  - {en: "Found multiple CRI", zh: "发现多个 CRI", points_to: [multiple-cri-sockets]}
  - {en: "No default routes", zh: "没有默认路由", points_to: [no-default-route]}
  - {en: "Unsupported kernel release", zh: "Unsupported kernel release（内核版本不支持）", points_to: [kernel-too-old]}
  - {en: "Concurrent map writes", zh: "Concurrent map writes（并发写入）", points_to: [kk-concurrent-map-crash]}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/tasks.go
- https://github.com/kubesphere/kubekey/issues/1812
- https://github.com/kubesphere/kubekey/issues/227
- https://github.com/kubernetes/kubernetes/pull/49520
examples:
  match:
  - "failed: [node2] [JoinWorkerNode] exec failed after 5 retries: join node failed: Failed to exec command"
  - "worker 节点执行 kubeadm join 一直失败"
  no_match:
  - "[reset] Reading configuration from the cluster...\nW0301 08:00:01.100000 611 reset.go:101] [reset] Unable to fetch the kubeadm-config ConfigMap from cluster: failed to get config map: dial tcp 192.0.2.7:6443: connect: connection refused\n[reset] Stopping the kubelet service"
