# The example in the first release's docs/entries.md, under another id. The last two questions and
# commands are added, with that page's other keys.
id: own-ssh-refused
kind: incident
stage: ssh
certainty: confirmed
title:
  en: Nothing listens on the node's SSH port
  zh: 节点的 SSH 端口没有服务监听
explanation:
  en: KubeKey reaches every node over SSH, even the one it runs on. This node refused the connection.
  zh: KubeKey 通过 SSH 连接每个节点（包括本机）。该节点拒绝了连接。
steps:
- en: Install and start the SSH server on that node.
  zh: 在该节点上安装并启动 SSH 服务。
  tried: sshd + running|active|已启动
- en: If sshd uses another port, set `port` on the host's line in the configuration.
  zh: 如果 sshd 使用其他端口，请在配置文件的主机行中设置 `port`。
signatures:
- {text: "could not establish connection to <ip>: dial tcp <ip>: connect: connection refused", weight: 0.95}
- {text: "dial tcp <ip>:22: connect: connection refused", weight: 0.85, generic: true}
cues:
- {words: "ssh|22 + $refused", weight: 0.75}
phrasings:
  en: [kk says the ssh connection was refused, port 22 refused on an all-in-one install]
  zh: [kk 连接节点 22 端口被拒绝, 单机安装时 ssh 连不上本机]
questions:
- ask: {en: "Is the output empty on that node?", zh: "在该节点上执行后，输出是否为空？"}
  run: sudo ss -ltnp | grep sshd
- ask: {en: "Is memory short?", zh: "内存是否不足？"}
  run: free -m
  yes_when: "memory_available_gb < 2"
- ask: {en: "What does ssh say?", zh: "ssh 输出了什么？"}
  run: ssh ${NODE_IP} true
  answers:
  - {en: Refused, zh: 被拒绝, points_to: [own-ssh-refused], output: ["Connection refused"]}
  - {en: A timeout, zh: 超时, against: [own-ssh-refused], output: ["timed out"], words: $timeout}
commands:
- run: sudo ss -ltnp | grep sshd
  purpose: {en: See which port sshd listens on, zh: 查看 sshd 监听的端口}
  where: failing-node
  risk: read-only
  expect: {en: "Good: a LISTEN line. Bad: nothing.", zh: "正常：有 LISTEN 行。异常：没有输出。"}
- run: sudo systemctl start sshd
  purpose: {en: Start the SSH server, zh: 启动 SSH 服务}
  where: failing-node
  risk: changes
- run: sudo rm -rf /etc/ssh/sshd_config.d
  purpose: {en: Remove its SSH settings, zh: 删除其 SSH 配置}
  where: failing-node
  risk: destructive
sources:
- https://github.com/kubesphere/kubekey/issues/2019
examples:
  match:
  - "failed: [node2] failed to connect to 192.0.2.7: could not establish connection to 192.0.2.7:22: dial tcp 192.0.2.7:22: connect: connection refused"
  no_match:
  - "failed to connect to 192.0.2.7: could not establish connection to 192.0.2.7:22: dial tcp 192.0.2.7:22: i/o timeout"
