id: kubelet-port-10250-blocked
kind: incident
stage: network
certainty: confirmed
title:
  en: The API server cannot reach the kubelet on port 10250
  zh: API Server 连不上 kubelet 的 10250 端口
explanation:
  en: kubectl logs and exec go from the API server to the node's kubelet on 10250. If that path is closed, pods run but their logs cannot be read, and KubeKey cannot see that the installer has finished.
  zh: kubectl logs 和 exec 由 API Server 连接节点 kubelet 的 10250 端口完成。这条路不通时，Pod 能运行但看不了日志，KubeKey 也无法得知安装器已经完成。
steps:
- en: Allow TCP 10250 from the control plane to every node, and check that the node's InternalIP is an address that the control plane can reach.
  zh: 放行控制平面到每个节点的 TCP 10250，并确认节点的 InternalIP 是控制平面可达的地址。
signatures:
- {text: ":10250: i/o timeout", weight: 0.88}
- {text: ":10250: connect: no route to host", weight: 0.88}
- {text: ":10250: getsockopt: no route to host", weight: 0.85}
- {text: ":10250: connect: connection timed out", weight: 0.8}
- {text: "error dialing backend", weight: 0.4}
cues:
- {words: "10250 + $timeout|$unreachable|no route", weight: 0.75}
- {words: "kubectl logs|kubectl exec + $timeout", weight: 0.55}
phrasings:
  en:
  - "kubectl logs times out on port 10250"
  - "cannot read the log of a running pod"
  - "error dialing backend"
  - "kubectl exec fails for pods on workers"
  - "no route to the kubelet"
  - "get pods works but logs and exec hang for one worker"
  - "Error from server on containerLogs with i/o timeout"
  - "I cannot shell into pods on other nodes"
  zh:
  - "kubectl logs 访问 10250 超时"
  - "Pod 在运行但看不了日志"
  - "报 error dialing backend"
  - "工作节点上的 Pod 无法 exec"
  - "10250 端口不通"
  - "get pod 正常，logs 和 exec 超时"
  - "看不了某个节点上 Pod 的日志"
  - "master 访问 worker 的 10250 不通"
  - "进容器报 error dialing backend"
causes: [installer-wait-hang, metrics-server-not-working]
checks:
- {use: kubelet-reach, proves: [blocked], suggests: [no-answer], refutes: [answers]}
see_also: [howto-ports]
questions:
- ask: {en: "Does it fail only for pods on other nodes?", zh: "是否只有其他节点上的 Pod 才会失败？"}
commands:
- run: sudo firewall-cmd --permanent --add-rich-rule='rule family=ipv4 source address=${NODE_CIDR} port port=10250 protocol=tcp accept' && sudo firewall-cmd --reload
  purpose: {en: 'Allow 10250 from the nodes, with firewalld', zh: 在 firewalld 中放行节点间的 10250}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/issues/2242
- https://github.com/kubernetes/website/blob/main/content/en/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm.md
examples:
  match:
  - "Error from server: Get \"https://192.0.2.21:10250/containerLogs/kubesphere-system/ks-installer-5d9c/installer\": dial tcp 192.0.2.21:10250: i/o timeout"
  - kubectl logs 报错，连节点的 10250 超时
