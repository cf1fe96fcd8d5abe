id: control-plane-name-unresolved
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "`lb.kubesphere.local` does not resolve"
  zh: "`lb.kubesphere.local` 无法解析"
explanation:
  en: "This name is in no DNS: KubeKey writes it into `/etc/hosts` on each node. It is unknown on any other machine, and is lost if something rewrites that file."
  zh: 这个域名不在任何 DNS 里，是 KubeKey 写到每个节点的 `/etc/hosts` 中的。其他机器不认识它；该文件被其他程序重写后，它也会丢失。
steps:
- en: Add the name to `/etc/hosts` with the load balancer's IP, or a control plane's. Workers that use built-in haproxy point it at 127.0.0.1.
  zh: 在 `/etc/hosts` 中把该域名指向负载均衡或某个控制平面节点的 IP。使用内置 haproxy 的工作节点应指向 127.0.0.1。
- en: If a reboot removed it, find what regenerates `/etc/hosts` at boot, and make the entry permanent there.
  zh: 如果是重启后丢失的，请找出开机时重新生成 `/etc/hosts` 的程序，并在那里固定这条记录。
signatures:
- {text: "lookup lb.kubesphere.local", weight: 0.9, not_near: ["on 169.254.25.10:53", "on 10.233.0.3:53"]}
- {text: "Could not resolve host: lb.kubesphere.local", weight: 0.88}
cues:
- {words: "lb.kubesphere.local + resolve|lookup|no such host|解析 + $fail|$reboot|no such host + !$multicluster", weight: 0.78}
- {words: "/etc/hosts + $reboot + lost|gone|reset|丢|没了|还原", weight: 0.6}
phrasings:
  en:
  - "lookup lb.kubesphere.local no such host"
  - "kubectl fails after reboot with server misbehaving"
  - "kubeconfig does not work on my laptop"
  - "hosts entries vanish on restart"
  - "what is lb.kubesphere.local"
  - "cloud-init rewrote the hosts file and the nodes went NotReady"
  - "I copied the kubeconfig and its server name is unknown"
  - "the kubelet asks DNS for lb.kubesphere.local"
  zh:
  - "lb.kubesphere.local 解析不了"
  - "重启后 kubectl 提示域名解析失败"
  - "kubeconfig 拷到本地用不了"
  - "重启后 hosts 记录没了"
  - "lb.kubesphere.local 是什么地址"
  - "重启后 hosts 里 kk 加的记录没了"
  - "提示找不到 lb.kubesphere.local 这个主机"
  - "kubeconfig 拷到别的机器域名解析不了"
  - "kubelet 去 DNS 查 lb 域名失败"
causes: [kubeadm-join-failed, kubeadm-init-timeout, node-not-ready, node-dns-failure, existing-cluster-not-answering, apiserver-connection-refused]
checks:
- {use: api-endpoint, proves: [unresolved], refutes: [answers]}
commands:
- run: echo '${API_ADDRESS} lb.kubesphere.local' | sudo tee -a /etc/hosts
  purpose: {en: Make the name resolve, zh: 让域名可以解析}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/5294
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/templates/init_script.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/ha-mode.md
examples:
  match:
  - "Unable to connect to the server: dial tcp: lookup lb.kubesphere.local on 192.0.2.53:53: no such host"
  - "重启之后 lb.kubesphere.local 无法解析了"
