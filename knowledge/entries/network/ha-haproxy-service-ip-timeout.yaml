id: ha-haproxy-service-ip-timeout
kind: incident
stage: network
certainty: unconfirmed
title:
  en: Pods on workers cannot reach the API service IP in a cluster with the built-in HAProxy
  zh: 使用内置 HAProxy 的集群中，工作节点上的 Pod 访问 API 服务 IP 超时
explanation:
  en: No root cause has been confirmed for this pattern. Pod traffic to the service IP follows kube-proxy's rules and does not pass through HAProxy, but kube-proxy on a worker needs HAProxy at 127.0.0.1:6443 to learn those rules. The checks tell HAProxy, kube-proxy, the CNI and a firewall apart.
  zh: 这种现象尚无确认的根因。Pod 访问服务 IP 走的是 kube-proxy 的规则，并不经过 HAProxy，但工作节点上的 kube-proxy 要通过 127.0.0.1:6443 的 HAProxy 才能获取这些规则。下面的检查用于区分 HAProxy、kube-proxy、CNI 和防火墙。
steps:
- en: Probe from the failing pod's worker. If 127.0.0.1:6443 fails, check HAProxy's backends and that the firewall lets this worker reach port 6443 on every control plane.
  zh: 在故障 Pod 所在的工作节点上探测。如果 127.0.0.1:6443 不通，检查 HAProxy 的后端，以及防火墙是否允许该节点访问每个控制平面的 6443 端口。
- en: If only the service IP fails, read that worker's kube-proxy log and IPVS table. Install ipset and ipvsadm if they are missing.
  zh: 如果只有服务 IP 不通，查看该节点的 kube-proxy 日志和 IPVS 表；缺少 ipset、ipvsadm 时先安装。
- en: "If the host reaches both and pods do not, look at the CNI: calico-node on that worker, forwarding rules, and whether the pod CIDR overlaps the node network."
  zh: 如果宿主机两者都通而 Pod 不通，则排查 CNI：该节点的 calico-node、转发规则，以及 Pod 网段是否与节点网段重叠。
signatures:
- {text: ".0.1:443: i/o timeout", weight: 0.8, needs: ["haproxy"], not_near: ["TLS handshake timeout", "client connection lost"]}
cues:
- {words: "haproxy|internalloadbalancer + 10.233.0.1|10.96.0.1|service ip|cluster ip|服务 ip + $timeout|$unreachable", weight: 0.8}
- {words: "haproxy|内置高可用 + $installer|openebs + $crash", weight: 0.55}
phrasings:
  en:
  - "haproxy 10.233.0.1 timeout"
  - "the HA install with the built-in haproxy never completes"
  - "all-in-one works but the haproxy HA layout does not"
  - "workers lose the API with internalLoadbalancer"
  - "openebs fails on three masters with haproxy"
  - "with internalLoadbalancer on, ks-installer on a worker cannot call the API"
  - "three masters plus KubeKey's haproxy and pods time out on the kubernetes service"
  - "one master installs fine, the internal LB layout times out"
  zh:
  - "内置 haproxy 高可用集群 10.233.0.1 超时"
  - "单机能装但内置 haproxy 高可用不行"
  - "开了 internalLoadbalancer 后工作节点异常"
  - "三主三从用 haproxy 时 openebs 异常"
  - "haproxy 模式下服务 IP 不通"
  - "开了内置 haproxy，worker 上的 Pod 连不上 10.233.0.1"
  - "单机能装，internalLoadbalancer 高可用就超时"
  - "三主加内置负载均衡，安装器访问 API 超时"
  - "haproxy 模式下 openebs 连 apiserver 超时"
conditions:
- {when: "load_balancer == haproxy", effect: raise}
- {when: "load_balancer != haproxy", effect: rule-out}
- {when: "nodes == 1", effect: rule-out}
causes: [service-ip-timeout, service-network-broken, installer-pod-not-running, installer-wait-hang, pod-crash-loop, pod-pending, openebs-provisioner-not-working, untolerated-taint, node-not-ready, apiserver-connection-refused, load-balancer-unreachable, cluster-dns-failure]
checks:
- {use: haproxy-backends, suggests: [all-dead]}
- {use: service-ip, suggests: [timeout, refused]}
- {use: api-endpoint, proves: [refused], given: ["haproxy-backends:alive"]}
- {use: pod-to-api, suggests: [fails]}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/ha-mode.md
- https://github.com/kubesphere/kubekey/issues/1143
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/debug/debug-application/debug-service.md
examples:
  match:
  - "kube-system haproxy-worker1 1/1 Running 0 20m\nerror getting GVR for kind 'ClusterConfiguration': Get \"https://10.233.0.1:443/api?timeout=32s\": dial tcp 10.233.0.1:443: i/o timeout"
  - haproxy 10.233.0.1 timeout
  no_match:
  - "Get https://10.233.0.1:443/apis/apps/v1: net/http: TLS handshake timeout\ndial tcp 10.233.0.1:443: i/o timeout"
