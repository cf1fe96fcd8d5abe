id: proxy-intercepts-cluster-traffic
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: An HTTP proxy is catching the cluster's own traffic
  zh: HTTP 代理拦截了集群内部的流量
explanation:
  en: KubeKey runs commands with `sudo -E`, so a node's proxy variables reach etcdctl, kubeadm and kubectl. Unless `no_proxy` covers the cluster, their requests go to the proxy, which cannot deliver them. kubeadm also copies the variables into the control-plane pods.
  zh: KubeKey 用 `sudo -E` 执行命令，所以节点上的代理变量会传给 etcdctl、kubeadm 和 kubectl。如果 `no_proxy` 没有包含集群地址，这些请求就会被发给代理而无法送达。kubeadm 还会把这些变量写进控制平面的 Pod。
steps:
- en: "On every node, add to `no_proxy` and `NO_PROXY`: localhost, 127.0.0.1, each node IP, lb.kubesphere.local, .svc, .cluster.local, and the pod and service ranges."
  zh: 在每个节点的 `no_proxy` 和 `NO_PROXY` 中加入：localhost、127.0.0.1、各节点 IP、lb.kubesphere.local、.svc、.cluster.local，以及 Pod 和 Service 网段。
- en: Or remove the system-wide proxy, a SOCKS one too, and set it only for the runtime and for kk's downloads.
  zh: 或取消全局代理，只给容器运行时和 kk 的下载单独配置代理。
- en: "On an installed cluster, correct the same variables in `/etc/kubernetes/manifests`. Saving restarts that component, so do one master at a time."
  zh: "已经装好的集群，还要修正 `/etc/kubernetes/manifests` 里的同名变量。保存后对应组件会重启，请逐台 master 修改。"
signatures:
- {text: "proxyconnect tcp", weight: 0.85, near: [":6443", ":2379", ".svc", "10.233.0.1", ":10250"]}
- {text: "[WARNING HTTPProxy]: Connection to", weight: 0.72, needs: ["error execution phase", "health check failed"]}
- {text: "[WARNING HTTPProxyCIDR]", weight: 0.3}
- {text: "Unable to connect to the server: Forbidden", weight: 0.8}
- {text: "Unable to connect to the server: Service Unavailable", weight: 0.7}
- {text: "Proxy Authentication Required", weight: 0.75, near: [":6443", ":2379", "Unable to connect to the server"]}
- {text: ":6443/<path>\": Forbidden", weight: 0.78, not_near: ["is forbidden", "cannot get", "cannot list"]}
- {text: "TLS handshake timeout", weight: 0.5, near: ["[SaveKubeConfig] exec failed"]}
- {text: "socks connect tcp <ip>:6443", weight: 0.88}
- {text: "socks connect tcp <ip>:2379", weight: 0.88}
cues:
- {words: "$proxy + kubeadm|kubectl|etcd|6443|lb.kubesphere.local + $fail|$timeout + !nginx|反向代理|kube-proxy", weight: 0.65}
- {words: "no_proxy + $fail|$timeout", weight: 0.6}
phrasings:
  en:
  - "kubeadm init fails behind a corporate proxy"
  - "kubectl goes through my proxy"
  - "proxyconnect error to the API server"
  - "what belongs in no_proxy"
  - "etcd check fails with http_proxy set"
  - "kubeadm warns that the connection to the host uses proxy"
  - "squid returns Forbidden for the API address"
  - "it works once I unset https_proxy"
  zh:
  - "公司代理环境下 kubeadm 初始化失败"
  - "kubectl 走了代理"
  - "访问 apiserver 报 proxyconnect"
  - "no_proxy 要写哪些"
  - "设置 http_proxy 后 etcd 检查失败"
  - "开了代理后 kubectl 连不上集群"
  - "kubeadm 警告连接走了 proxy"
  - "取消 http_proxy 就正常"
  - "访问 6443 被转到代理上返回 503"
causes: [kubeadm-init-timeout, kubeadm-join-failed, etcd-health-check-failed, load-balancer-unreachable, apiserver-connection-refused, existing-cluster-not-answering, apiservice-unavailable, ks-webhook-unreachable, node-not-ready, apiserver-timeout]
checks:
- {use: proxy, proves: [catches-cluster], given: ["node-role:prepared", "api-ready:slow", "api-ready:proxy"]}
- {use: api-ready, proves: [proxy]}
- {use: control-plane-proxy, proves: [catches-cluster], given: ["kubelet-reach:blocked", "kubelet-reach:no-answer", "api-services:unavailable", "webhooks:failing"]}
- {use: kubelet-proxy, proves: [set], given: ["kubelet-errors:api"]}
see_also: [howto-proxy]
sources:
- https://github.com/kubernetes/kubeadm/issues/661
- https://github.com/kubernetes/kubeadm/issues/1433
- https://github.com/kubernetes/kubernetes/blob/0023c4112b2080131683f5e869e7ee5d32bfef5d/cmd/kubeadm/app/preflight/checks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/ssh.go
- https://github.com/kubesphere/kubekey/issues/1948
examples:
  match:
  - "kubelet[655]: \"Failed to ensure lease exists\" err=\"Get \\\"https://192.0.2.8:6443/apis\\\": socks connect tcp 192.0.2.3:7890->192.0.2.8:6443: EOF\""
  - "Get \"https://lb.kubesphere.local:6443/api?timeout=32s\": proxyconnect tcp: dial tcp 192.0.2.3:3128: connect: connection refused"
  - "With http_proxy set on the nodes, kubeadm fails"
