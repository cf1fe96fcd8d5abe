id: apiserver-connection-refused
kind: triage
stage: kubeadm
certainty: confirmed
title:
  en: Nothing answers on the API server's port
  zh: API Server 的端口没有响应
explanation:
  en: kube-apiserver is not running, or the load balancer in front of it is not. The API server is a static pod, so it needs the runtime, the kubelet and etcd. kubectl prints the same `was refused` line when its proxy or name server is what refused.
  zh: kube-apiserver 没有运行，或它前面的负载均衡没有运行。API Server 是静态 Pod，依赖容器运行时、kubelet 和 etcd。如果拒绝连接的其实是代理或 DNS 服务器，kubectl 也会输出同样的 `was refused`。
steps:
- en: After a reboot, wait a few minutes. Then, on a control-plane node, check the runtime, the kubelet and etcd, in that order.
  zh: 刚重启的话请先等几分钟，然后在控制平面节点上依次检查容器运行时、kubelet 和 etcd。
- en: If all run, read the log of the exited kube-apiserver container.
  zh: 如果都在运行，请查看已退出的 kube-apiserver 容器的日志。
signatures:
- {text: ":6443 was refused", weight: 0.65}
- {text: ":6443: connect: connection refused", weight: 0.55, not_near: ["[reset] Unable to fetch the kubeadm-config"]}
- {text: "Connection refused", weight: 0.6, near: [":6443/healthz"]}
- {text: "FAILED - RETRYING: Kubernetes Apps | Wait for kube-apiserver", weight: 0.55}
- {text: "FAILED - RETRYING: Master | wait for the apiserver to be running", weight: 0.55}
- {text: "Module[SaveKubeConfigModule] exec failed", weight: 0.5}
- {text: "FAILED - RETRYING: Create kubeadm token for joining nodes", weight: 0.66}
- {text: "timed out waiting for the condition", weight: 0.6, near: ["admin.conf token create", "kubeadm token create"], not_near: ["Failed to get join node cmd", "Failed to create kubeadm token"]}
- {text: "loading audit policy file", weight: 0.6}
cues:
- {words: "6443 + $refused", weight: 0.6}
- {words: "kube-apiserver + $crash", weight: 0.55}
- {words: "kubectl + $refused + !8080", weight: 0.5}
- {words: "$reboot + cluster|集群|kubectl|$kubernetes + $crash|$refused|is down|用不了", weight: 0.5}
phrasings:
  en:
  - "connection to the server 6443 was refused"
  - "kubectl stopped working after a reboot"
  - "kube-apiserver is down"
  - "lb.kubesphere.local 6443 refused"
  - "api server container keeps exiting"
  - "did you specify the right host or port, for lb.kubesphere.local"
  - "nothing listens on 6443"
  - "every kubectl command fails since the servers were restarted"
  - "the apiserver container has exited"
  - "the whole cluster is down this morning"
  - "kubectl works for a minute and then is refused"
  - "the control plane did not come back after a power cycle"
  - "docker ps shows no kube-apiserver"
  zh:
  - "6443 端口拒绝连接"
  - "重启后 kubectl 用不了"
  - "kube-apiserver 起不来"
  - "lb.kubesphere.local 6443 被拒绝"
  - "apiserver 容器一直退出"
  - "服务器重启后 kubectl 用不了了"
  - "6443 端口没起来"
  - "提示 did you specify the right host or port"
  - "apiserver 容器退出了"
  - "整个集群突然挂了"
  - "虚拟机关机再开，集群起不来"
  - "kubectl 一会能用一会被拒"
  - "连 lb.kubesphere.local:6443 被拒绝"
causes: [kubeadm-init-timeout]
checks:
- {use: local-api, suggests: [down]}
- {use: api-endpoint, suggests: [refused, dropped]}
- {use: api-ready, suggests: [refused]}
- {use: kubelet-state}
- {use: control-plane-log}
questions:
- ask: {en: "What changed just before?", zh: "出问题之前改过什么？"}
  answers:
  - {en: "A Service was given externalIPs", zh: "给 Service 设置了 externalIPs", points_to: [external-ip-takes-cluster-address]}
  - {en: "An HTTP proxy was set", zh: "设置了 HTTP 代理", points_to: [proxy-intercepts-cluster-traffic]}
sources:
- https://github.com/kubernetes/website/blob/040198615d800ba76f5ab8fede59c6f64731d429/content/en/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm.md
- https://github.com/kubernetes/kubernetes/issues/84252
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/ha-mode.md
- https://github.com/kubesphere/kubesphere/issues/2723
examples:
  match:
  - "kubectl get nodes\nThe connection to the server lb.kubesphere.local:6443 was refused - did you specify the right host or port?"
  - "执行 kubectl 提示 6443 拒绝连接"
  - "E0301 08:00:01.100000 1 run.go:74] \"command failed\" err=\"loading audit policy file: failed to read file path \\\"/etc/kubernetes/audit/policy.yaml\\\"\""
  no_match:
  - "[reset] Reading configuration from the cluster...\nW0301 08:00:01.100000 611 reset.go:101] [reset] Unable to fetch the kubeadm-config ConfigMap from cluster: failed to get config map: dial tcp 192.0.2.7:6443: connect: connection refused\n[reset] Stopping the kubelet service"
