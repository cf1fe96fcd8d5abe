id: cluster-dns-failure
kind: incident
stage: network
certainty: likely
title:
  en: Pods cannot resolve service names
  zh: Pod 无法解析服务名
explanation:
  en: KubeSphere's parts find each other by name, such as ks-apiserver. The lookup goes to nodelocaldns on the node (169.254.25.10 with KubeKey) and on to CoreDNS. It fails when either is down or pod traffic between nodes is blocked.
  zh: KubeSphere 各组件通过 ks-apiserver 这样的名称互相访问。查询先到节点上的 nodelocaldns（KubeKey 中为 169.254.25.10），再转给 CoreDNS；其中任何一个异常，或跨节点的 Pod 流量被拦截，解析都会失败。
steps:
- en: If a CoreDNS or nodelocaldns pod is failing, mend what its log names. Then restart CoreDNS.
  zh: 如果 CoreDNS 或 nodelocaldns 的 Pod 异常，先解决其日志指出的问题，然后重启 CoreDNS。
- en: If they are healthy, check pod traffic between nodes, port 53, and the nameservers in each node's /etc/resolv.conf.
  zh: 如果它们正常，检查跨节点的 Pod 流量、53 端口，以及每个节点 /etc/resolv.conf 中的 DNS 服务器。
signatures:
- {text: "getaddrinfo EAI_AGAIN ks-api", weight: 0.88}
- {text: "getaddrinfo ENOTFOUND ks-api", weight: 0.8}
- {text: "169.254.25.10:53: i/o timeout", weight: 0.78}
- {text: "169.254.25.10:53: server misbehaving", weight: 0.75}
- {text: "10.233.0.3:53: i/o timeout", weight: 0.75}
- {text: "10.96.0.10:53: i/o timeout", weight: 0.75}
- {text: "10.96.0.10:53: read: connection refused", weight: 0.75}
- {text: ":53: i/o timeout", weight: 0.75, near: [".kubesphere-system.svc"]}
- {text: "can't resolve 'kubernetes.default", weight: 0.75}
- {pod: coredns, status: [CrashLoopBackOff, Error], weight: 0.4}
- {text: "10.233.0.3:53: read: connection refused", weight: 0.75}
- {text: "169.254.25.10:53: read: connection refused", weight: 0.75}
- {text: "169.254.25.10:53: connect: connection refused", weight: 0.75}
- {text: "10.233.0.3:53: connect: connection refused", weight: 0.75}
- {text: "10.96.0.10:53: read: no route to host", weight: 0.72}
- {text: "10.96.0.10:53: server misbehaving", weight: 0.7}
- {text: "failed to \"StartContainer\" for \"coredns\"", weight: 0.6}
- {text: "plugin/errors <name> i/o timeout", weight: 0.55, not_near: ["HINFO: read udp"]}
- {text: "10.233.0.3:53: connect: no route to host", weight: 0.72}
- {text: "Failed to read node-cache coreFile", weight: 0.35}
- {text: ":53: write: operation not permitted", weight: 0.55, near: ["plugin/errors"]}
cues:
- {words: "getaddrinfo|eai_again + ks-apiserver|$login|$console", weight: 0.75}
- {words: "$dns + pod|service|容器|集群内 + $fail|$timeout", weight: 0.6}
- {words: "coredns|nodelocaldns + $crash|$fail", weight: 0.5}
- {words: "service name|svc|服务名 + $dns + $fail|$timeout", weight: 0.6}
- {words: "getaddrinfo|eai_again + ks-apiserver|$login|$console + $fail|提示|reason", weight: 0.8}
not_about: "enotfound + $other-software|node app"
phrasings:
  en:
  - "the login page says getaddrinfo failed"
  - "getaddrinfo EAI_AGAIN ks-apiserver at login"
  - "pods cannot resolve service names"
  - "nslookup kubernetes.default times out"
  - "DNS does not work inside the cluster"
  - "coredns lookups fail from pods"
  - "the service works by cluster IP but not by name"
  - "lookup on 169.254.25.10:53 times out"
  - "ENOTFOUND for a .svc name in the console log"
  - "pods can reach IPs but cannot resolve service names"
  - "svc.cluster.local names do not resolve in pods"
  - "services throw UnknownHostException for each other"
  - "dig or nslookup from busybox reaches no server"
  zh:
  - "登录页面报 getaddrinfo 的错"
  - "登录时报 getaddrinfo EAI_AGAIN"
  - "Pod 里解析不了 service 域名"
  - "nslookup kubernetes.default 超时"
  - "集群内 DNS 不通"
  - "容器里域名解析失败"
  - "容器里用 IP 能通，用服务名不行"
  - "登录报 getaddrinfo EAI_AGAIN"
  - "查询 169.254.25.10 的 53 端口超时"
  - "Pod 内 nslookup svc 域名失败"
  - "Pod 里 IP 能通，域名解析不了"
  - "微服务之间域名解析不了"
causes: [ks-apiserver-down, console-unreachable, redis-unreachable, redis-ha-not-starting, openldap-unreachable, minio-deploy-failed, ks-account-waiting, login-failed, pod-crash-loop]
checks:
- {use: cluster-dns, proves: [dead], given: ["failing-pods:some", "coredns-log:errors"]}
- {use: coredns-log}
see_also: [howto-cluster-dns]
commands:
- run: kubectl -n kube-system rollout restart deploy/coredns
  purpose: {en: Restart CoreDNS, zh: 重启 CoreDNS}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/administer-cluster/dns-debugging-resolution.md
- https://github.com/kubesphere/ks-installer/issues/1445
- https://github.com/kubesphere/kubesphere/issues/6599
- https://github.com/kubesphere/kubesphere/issues/4858
examples:
  match:
  - "request to http://ks-apiserver/oauth/token failed, reason: getaddrinfo EAI_AGAIN ks-apiserver"
  - 登录控制台时提示 getaddrinfo 错误
  no_match:
  - "request to http://ks-apiserver/oauth/token failed, reason: connect ECONNREFUSED 10.233.9.4:80"
