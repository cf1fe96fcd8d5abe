id: kubekey4-external-balancer-ignored
kind: incident
stage: config
certainty: confirmed
title:
  en: "Early KubeKey 4 bypasses your own load balancer"
  zh: "早期的 KubeKey 4 没有使用你自己的负载均衡"
explanation:
  en: "With `control_plane_endpoint.type: local`, KubeKey 4 writes hosts entries that send the endpoint's name to the node itself or to the first control plane. `local.address`, which names an external balancer instead, came in 4.0.4 and was fixed again in 4.0.5."
  zh: "当 `control_plane_endpoint.type` 为 `local` 时，KubeKey 4 会写入 hosts 记录，把入口域名指向节点自身或第一个控制平面节点。用于指定外部负载均衡的 `local.address` 从 4.0.4 才开始提供，4.0.5 又修复过一次。"
steps:
- en: "Use KubeKey 4.0.6 or later. Put a name in `control_plane_endpoint.host`, the balancer's port in `port`, and its IP in `local.address`."
  zh: "改用 KubeKey 4.0.6 及以上版本。在 `control_plane_endpoint.host` 中填域名，`port` 填负载均衡的端口，`local.address` 填它的 IP。"
- en: "On a running cluster, make each node's `/etc/hosts` map that name only to the balancer."
  zh: "对已有集群，修改每个节点的 `/etc/hosts`，让该域名只指向负载均衡。"
cues:
- {words: "control_plane_endpoint|local.address + hosts|127.0.0.1 + $load-balancer + local + !kube-vip + !haproxy", weight: 0.65}
phrasings:
  en:
  - "control_plane_endpoint type local ignores my external load balancer"
  - "local.address has no effect"
  - "kk 4 maps the endpoint name to 127.0.0.1"
  - "the hosts file points the endpoint at the node and not at the LB"
  - "kk 4 ignores the control_plane_endpoint port"
  - "two hosts lines for the endpoint name"
  - "API traffic bypasses the external LB with kk 4"
  - "type local with an external balancer on 8443"
  - "with type local our external HAProxy gets no traffic"
  zh:
  - "control_plane_endpoint 用 local 时外部负载均衡不生效"
  - "local.address 配了没用"
  - "kk 4 把入口域名解析到 127.0.0.1"
  - "hosts 里入口域名指向节点自己而不是 LB"
  - "kk 4 不使用 control_plane_endpoint 的端口"
  - "hosts 里入口域名有两条记录"
  - "kk 4 的 API 流量没有经过外部 LB"
  - "type 为 local，外部负载均衡端口是 8443"
  - "control_plane_endpoint 域名解析到节点自己，不走外部负载均衡"
conditions:
- {when: "kubekey < 4.0", effect: rule-out}
- {when: "kubekey >= 4.0.6", effect: lower}
questions:
- ask: {en: "On the nodes, does /etc/hosts map the endpoint's name to anything but your balancer?", zh: "节点的 /etc/hosts 是否把该端点的域名指向了负载均衡器以外的地址？"}
commands:
- run: "grep -A3 'kubernetes control_plane_endpoint BEGIN' /etc/hosts"
  purpose: {en: "Show what KubeKey wrote", zh: "查看 KubeKey 写入的记录"}
  where: every-node
  risk: read-only
  expect: {en: "Good: only the balancer's IP.", zh: "正常：只有负载均衡的 IP。"}
  step: 2
sources:
- https://github.com/kubesphere/kubekey/pull/3026
- https://github.com/kubesphere/kubekey/pull/3092
- https://github.com/kubesphere/kubekey/issues/3021
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/native/dns/tasks/main.yaml
examples:
  match:
  - "kk 4.0.4: control_plane_endpoint is type local with local.address set to my LB, but hosts still says 127.0.0.1"
  - "kk 4.0.4 的 local.address 配了负载均衡地址，hosts 里却还是 127.0.0.1"
