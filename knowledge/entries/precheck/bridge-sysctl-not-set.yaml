id: bridge-sysctl-not-set
kind: incident
stage: precheck
certainty: confirmed
title:
  en: IP forwarding or bridge netfilter is off
  zh: 没有开启 IP 转发或网桥 netfilter
explanation:
  en: kubeadm checks that `net.ipv4.ip_forward` and `net.bridge.bridge-nf-call-iptables` are 1. The second exists only while `br_netfilter` is loaded. KubeKey sets both, so the module failed to load or another sysctl file overrides them.
  zh: kubeadm 会检查 `net.ipv4.ip_forward` 和 `net.bridge.bridge-nf-call-iptables` 是否为 1，后者只有加载 `br_netfilter` 后才存在。KubeKey 会设置这两项，所以多半是模块没加载成功，或被其他 sysctl 文件覆盖了。
steps:
- en: Load `br_netfilter` and set both values to 1.
  zh: 加载 `br_netfilter`，并把两项都设为 1。
- en: "Make it last: list the module in `/etc/modules-load.d`, and correct any line in `/etc/sysctl.conf` or `/etc/sysctl.d` that sets 0."
  zh: 让设置持久生效：把模块写入 `/etc/modules-load.d`，并修正 `/etc/sysctl.conf`、`/etc/sysctl.d` 中设为 0 的行。
- en: "If the error names an IPv6 path, set `net.ipv6.conf.default.forwarding` to 1 in the same way."
  zh: "如果报错中是 IPv6 的路径，请用同样的方法把 `net.ipv6.conf.default.forwarding` 设为 1。"
signatures:
- {text: "bridge-nf-call-iptables contents are not set to 1", weight: 0.9}
- {text: "bridge-nf-call-iptables does not exist", weight: 0.88}
- {text: "ip_forward contents are not set to 1", weight: 0.9}
- {text: "bridge-nf-call-ip6tables contents are not set to 1", weight: 0.9}
- {text: "cannot stat /proc/sys/net/bridge/bridge-nf-call-iptables", weight: 0.6}
- {text: "conf/default/forwarding contents are not set to 1", weight: 0.88}
- {text: "Failed to check br_netfilter", weight: 0.92}
cues:
- {words: "bridge-nf-call-iptables|ip_forward + $missing|not set|$fail", weight: 0.7}
- {words: "br_netfilter + $fail|not loaded|没加载", weight: 0.55}
phrasings:
  en:
  - "bridge-nf-call-iptables does not exist"
  - "ip_forward is not set to 1"
  - "br_netfilter is not loaded"
  - "sysctl preflight error"
  - "forwarding resets after reboot"
  - "preflight complains about a file under /proc/sys/net"
  - "contents are not set to 1"
  - "sysctl cannot stat the bridge key"
  zh:
  - "bridge-nf-call-iptables 不存在"
  - "ip_forward 不是 1"
  - "br_netfilter 没加载"
  - "内核参数预检不过"
  - "重启后转发参数失效"
  - "预检说 /proc/sys/net/bridge 下的文件不存在"
  - "ip_forward 的值是 0"
  - "内核转发没打开"
  - "sysctl 找不到 bridge-nf-call-iptables"
causes: [kubeadm-preflight-failed, kubeadm-init-timeout, kubeadm-join-failed, service-ip-timeout, pod-traffic-between-nodes-blocked, cluster-dns-failure, service-network-broken, ha-haproxy-service-ip-timeout, pod-crash-loop, flannel-subnet-missing]
checks:
- {use: forwarding, proves: [disabled], refutes: [enabled]}
- {use: forwarding, proves: [no-bridge-filter], given: ["pod-to-api:fails", "node-role:prepared", "routes:bridge"]}
commands:
- run: sudo modprobe br_netfilter && sudo sysctl -w net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1
  purpose: {en: Turn both on, zh: 开启这两项}
  where: failing-node
  risk: changes
  step: 1
- run: echo br_netfilter | sudo tee /etc/modules-load.d/br_netfilter.conf
  purpose: {en: Load the module at boot, zh: 开机时加载该模块}
  where: failing-node
  risk: changes
  step: 2
- run: sudo sysctl -w net.ipv6.conf.default.forwarding=1
  purpose: {en: Turn on IPv6 forwarding, zh: 开启 IPv6 转发}
  where: failing-node
  risk: changes
  step: 3
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubernetes/website/blob/0135d3642ba14f568ea6de35e9fa232efcfa1fc9/content/en/docs/setup/production-environment/tools/kubeadm/install-kubeadm.md
- https://github.com/kubernetes/website/blob/0052473509aab1dd5041880dfd2facfdf07f2cf1/content/en/docs/setup/production-environment/container-runtimes.md
- https://github.com/kubernetes/kubernetes/blob/0023c4112b2080131683f5e869e7ee5d32bfef5d/cmd/kubeadm/app/preflight/checks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/templates/init_script.go
- https://github.com/flannel-io/flannel/blob/cdf760595c23292fd03ff4daf03638ac1ceef417/main.go
examples:
  match:
  - "E0108 main.go:292] Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory"
  - "[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1"
  - "kubeadm fails saying bridge-nf-call-iptables is missing"
  no_match:
  - "10:00:01 CST stdout: [node1]\nnet.ipv4.ip_forward = 1\nnet.bridge.bridge-nf-call-iptables = 1\n10:00:02 CST success: [node1]"
