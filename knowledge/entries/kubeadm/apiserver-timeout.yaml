id: apiserver-timeout
kind: triage
stage: kubeadm
certainty: confirmed
title:
  en: "Calls to the API server's port time out"
  zh: "访问 API Server 端口超时"
explanation:
  en: "Nothing came back from port 6443, not even a refusal. A firewall drops the packets, the load balancer or the machine is down, the address is wrong, or a proxy is in the way."
  zh: "6443 端口没有任何回应，连拒绝都没有。可能是防火墙丢包、负载均衡或机器宕机、地址不对，或者中间有代理。"
steps:
- en: "Compare the address in the error with your control planes and load balancer. Then try it from this machine, and try port 6443 on a control plane itself."
  zh: "先将报错中的地址与控制节点和负载均衡的地址核对，再分别从本机和控制节点本机访问 6443 端口。"
signatures:
- {text: ":6443: i/o timeout", weight: 0.6}
- {text: ":6443: connect: connection timed out", weight: 0.6}
- {text: "port 6443: Connection timed out", weight: 0.55}
- {text: ":6443/<path>: net/http: request canceled while waiting for connection", weight: 0.55}
phrasings:
  en:
  - "kubectl times out on port 6443"
  - "the kubelet gets an i/o timeout from the API server address"
  - "connecting to the master on 6443 hangs"
  zh:
  - "kubectl 连接 6443 超时"
  - "kubelet 访问 apiserver 地址 i/o timeout"
  - "连 master 的 6443 一直卡住"
causes: [kubeadm-join-failed, kubeadm-init-timeout, node-not-ready]
checks:
- {use: api-endpoint}
- {use: local-api}
- {use: peer-ports}
- {use: proxy}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/network-access.md
- https://github.com/kubernetes/kubernetes/issues/108453
examples:
  match:
  - "Unable to connect to the server: dial tcp 192.0.2.40:6443: i/o timeout"
  - "kubelet[902]: \"Unable to register node with API server\" err=\"Post \\\"https://192.0.2.40:6443/api/v1/nodes\\\": dial tcp 192.0.2.40:6443: i/o timeout\""
  no_match:
  - "Get \"https://10.233.0.1:443/api\": dial tcp 10.233.0.1:443: i/o timeout"
