id: ssh-host-unreachable
kind: incident
stage: ssh
certainty: confirmed
title:
  en: The node's SSH address does not answer
  zh: 节点的 SSH 地址不通
explanation:
  en: The connection timed out or had no route, so it never reached sshd. The host's `address` is wrong, the machine is off, or a firewall drops the port. A generated configuration holds sample hosts that must be replaced.
  zh: 连接超时或没有路由，根本没到达 sshd。可能是主机的 `address` 写错、机器没开，或防火墙拦截了端口。自动生成的配置里是示例主机，必须改成自己的。
steps:
- en: Correct each host's `address` and `port` (`connector.host` and `connector.port` in KubeKey 4), and remove sample hosts such as 172.16.0.2.
  zh: 修正每台主机的 `address` 和 `port`（KubeKey 4 为 `connector.host` 和 `connector.port`），并删除 172.16.0.2 之类的示例主机。
- en: Allow the SSH port from the kk host in the node's firewall and security group.
  zh: 在节点防火墙和安全组中，对 kk 所在机器放行 SSH 端口。
  tried: $firewall + $off
signatures:
- {text: "could not establish connection to <ip>: dial tcp <ip>: i/o timeout", weight: 0.92}
- {text: "could not establish connection to <ip>: dial tcp <ip>: connect: no route to host", weight: 0.92}
- {text: ":22: i/o timeout", weight: 0.8, generic: true}
- {text: ":22: connect: no route to host", weight: 0.8, generic: true}
- {text: ":22: connect: connection timed out", weight: 0.8, generic: true}
- {text: ":22: connect: network is unreachable", weight: 0.8, generic: true}
- {text: "port 22: Connection timed out", weight: 0.8, generic: true}
- {text: "port 22: No route to host", weight: 0.8, generic: true}
cues:
- {words: "ssh + $timeout|no route + !sudo", weight: 0.65}
- {words: "172.16.0.2|172.16.0.3 + $unreachable|$timeout", weight: 0.6}
- {words: "22 端口|port 22 + $timeout + $kubekey", weight: 0.72}
phrasings:
  en:
  - "ssh to the worker times out in kk"
  - "no route to host on port 22"
  - "kk dials 172.16.0.2 which is not my machine"
  - "kubekey cannot reach one node"
  - "ssh timeout while creating the cluster"
  - "dial tcp port 22 i/o timeout"
  - "I left the sample node1 and node2 addresses in place"
  - "the kk machine cannot even ping that host"
  zh:
  - "kk 连接节点 ssh 超时"
  - "22 端口 no route to host"
  - "kk 去连 172.16.0.2 不是我的机器"
  - "有一台节点 kk 连不通"
  - "创建集群时连接主机超时"
  - "连 22 端口超时"
  - "配置里还是示例的 172.16 地址"
  - "kk 所在机器 ping 不通节点"
  - "ssh 提示没有到主机的路由"
causes: [ssh-connection-failed]
checks:
- {use: ssh-login, proves: [unreachable], refutes: [refused, rejected, works]}
sources:
- https://github.com/kubesphere/website/blob/6e90ec6deff262d6cb25e974fc995c3f09f34c58/content/en/docs/v3.4/faq/installation/ssh-connection-failure.md
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
examples:
  match:
  - "failed: [node1] failed to connect to 192.0.2.8: could not establish connection to 192.0.2.8:22: dial tcp 192.0.2.8:22: i/o timeout"
  - "kk times out when it opens ssh to my second node"
