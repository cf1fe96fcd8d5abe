id: haproxy-backend-down
kind: incident
stage: network
certainty: confirmed
title:
  en: A control plane behind the worker's HAProxy does not answer
  zh: 工作节点 HAProxy 后面的某个控制平面没有应答
explanation:
  en: Each worker reaches the API servers through its own HAProxy, which lists them by address. HAProxy passes over a dead one, but the service IP may still send pods to it. With none alive, the worker is cut off.
  zh: 每个工作节点通过自己的 HAProxy 访问 API Server，其中按地址列出了各控制平面。HAProxy 会跳过失效的那个，但 Service IP 仍可能把 Pod 的请求发给它。全部失效时，工作节点就与集群断开了。
steps:
- en: Go to the control plane that gives 000. If it is down, start it. If it is up, run the collector there to see why its API server does not answer.
  zh: 登录返回 000 的控制平面节点。如果已关机，请启动它；如果在运行，请在上面执行收集脚本，查看 API Server 为什么不应答。
- en: If that address is no longer a control plane's, correct the `server` lines in `/etc/kubekey/haproxy/haproxy.cfg` on every worker, and restart the haproxy container.
  zh: 如果该地址已不再属于控制平面，请在每个工作节点上修改 `/etc/kubekey/haproxy/haproxy.cfg` 中的 `server` 行，并重启 haproxy 容器。
signatures:
- {text: "backend kube_api_backend has no server available", weight: 0.9}
- {text: "Server kube_api_backend/<name> is DOWN", weight: 0.6}
phrasings:
  en: [haproxy marks one master as down, haproxy.cfg still lists the old master address, a dead backend in the worker's haproxy]
  zh: [haproxy 显示某个 master 后端是 DOWN, haproxy.cfg 里还是旧的 master 地址, haproxy 没有可用的后端]
causes: [ha-haproxy-service-ip-timeout, service-ip-timeout, service-ip-connection-refused, service-network-broken, load-balancer-unreachable, node-not-ready, apiserver-connection-refused, cluster-dns-failure]
checks:
- {use: haproxy-backends, proves: [dead], refutes: [alive]}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/loadbalancer/templates/haproxyConfig.go
- https://github.com/kubesphere/kubekey/blob/13e589e886a7b12e374deeb1ce30a0b041382151/docs/ha-mode.md
examples:
  match:
  - "kubectl logs -n kube-system haproxy-node2\n[ALERT] (8) : backend 'kube_api_backend' has no server available!"
