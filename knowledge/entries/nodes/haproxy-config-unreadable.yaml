id: haproxy-config-unreadable
kind: incident
stage: nodes
certainty: confirmed
title:
  en: "KubeKey's HAProxy cannot read its configuration"
  zh: "KubeKey 的 HAProxy 读不了配置文件"
explanation:
  en: "With `internalLoadbalancer: haproxy`, each worker reaches the API server through a local HAProxy pod. If its file was created without read permission for others, the pod exits and the worker drops out."
  zh: "使用 `internalLoadbalancer: haproxy` 时，每个工作节点都通过本机的 HAProxy Pod 访问 API Server。如果配置文件创建时没有给其他用户读权限，该 Pod 就会退出，节点随之失联。"
steps:
- en: "On each worker, make the file and its directory readable. The kubelet restarts the pod by itself."
  zh: "在每个工作节点上给该文件及其目录加上读权限，kubelet 会自动重启这个 Pod。"
signatures:
- {text: "haproxy.cfg: Permission denied", weight: 0.92, generic: true}
cues:
- {words: "haproxy.cfg + $denied|permission|unreadable|权限", weight: 0.85}
phrasings:
  en:
  - "haproxy pod says permission denied"
  - "new worker is NotReady and haproxy crashes"
  - "haproxy.cfg is not readable"
  - "add nodes succeeds but the node never comes up"
  - "internal load balancer fails with a strict umask"
  - "cannot open the haproxy configuration file"
  - "worker cannot reach 127.0.0.1:6443 as haproxy exits"
  - "haproxy config has mode 600"
  - "the workers' local load balancer pod may not open its config"
  zh:
  - "haproxy 容器报没有权限"
  - "新节点 NotReady，haproxy 一直重启"
  - "haproxy.cfg 不可读"
  - "加节点成功但节点起不来"
  - "umask 太严导致内置负载均衡失败"
  - "haproxy 打不开配置文件"
  - "haproxy 退出，worker 连不上本机 6443"
  - "haproxy 配置文件权限是 600"
causes: [node-not-ready, pod-crash-loop, add-nodes-failed, apiserver-connection-refused, load-balancer-unreachable]
checks:
- {use: haproxy-file, suggests: [closed], refutes: [readable]}
- {use: control-plane-log}
commands:
- run: sudo chmod 755 /etc/kubekey/haproxy && sudo chmod 644 /etc/kubekey/haproxy/haproxy.cfg
  purpose: {en: Let HAProxy read it, zh: 让 HAProxy 能读取配置}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/2619
- https://github.com/kubesphere/kubekey/issues/2644
examples:
  match:
  - "kubectl logs -n kube-system haproxy-node2\n[ALERT] (1) : Could not open configuration file /usr/local/etc/haproxy/haproxy.cfg : Permission denied"
  - "kk 生成的 haproxy.cfg 权限不对，容器起不来"
