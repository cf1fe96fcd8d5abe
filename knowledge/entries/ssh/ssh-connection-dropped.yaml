id: ssh-connection-dropped
kind: incident
stage: ssh
certainty: likely
title:
  en: The SSH connection is cut while KubeKey uses it
  zh: SSH 连接在使用中被断开
explanation:
  en: The node accepted the connection and then closed it. KubeKey 2 and 3 do not reconnect, so a reboot, an sshd restart or a saturated link fails every later retry. A cut during the handshake suggests sshd limits or something in between.
  zh: 节点接受了连接，随后又把它断开。KubeKey 2 和 3 不会重连，所以节点重启、sshd 重启或带宽占满都会让之后的重试全部失败。如果在握手阶段就断开，多半是 sshd 的限制或中间设备导致。
steps:
- en: Run kk again, from a machine on the nodes' own network with enough bandwidth.
  zh: 在与节点同一网络、带宽充足的机器上重新运行 kk。
- en: Read the node's sshd log for the time of the failure, and check whether it rebooted.
  zh: 查看该节点出错时刻的 sshd 日志，并确认它是否重启过。
signatures:
- {text: "ssh: handshake failed: EOF", weight: 0.8, generic: true}
- {text: "ssh: handshake failed: read tcp", weight: 0.8, generic: true}
- {text: "failed to get SSH session: EOF", weight: 0.85}
- {text: "failed to get SSH session: read tcp", weight: 0.8}
- {text: "remote command exited without exit status or exit signal", weight: 0.7, generic: true}
- {text: "exchange_identification", weight: 0.7, generic: true}
- {text: "failed: connection lost", weight: 0.65, near: ["scp file"]}
- {text: "failed to get SSH session: write tcp", weight: 0.65}
- {text: "ssh: unexpected packet in response to channel open", weight: 0.65, near: ["failed to get SSH session"]}
- {text: ":22: read: connection reset by peer", weight: 0.65, generic: true}
cues:
- {words: "ssh + reset|drop|disconnect|eof|断开|中断|掉线 + $kubekey|$install + !$console", weight: 0.65}
- {words: "scp|sftp + connection lost|断开|中断", weight: 0.4}
- {words: "ssh + sometimes|intermittent|occasionally|randomly|偶尔|时不时|有时 + $timeout|$fail", weight: 0.72}
phrasings:
  en:
  - "ssh connection reset by peer during install"
  - "handshake failed EOF"
  - "kk loses the ssh session halfway"
  - "the node disconnects while files are copied"
  - "failed to get SSH session"
  - "remote command exited without exit status"
  - "broken pipe while syncing binaries"
  - "it fails on a different host each run with EOF"
  - "ssh to the nodes fails now and then over a slow link"
  - "kk loses its connection while copying binaries"
  - "connection lost in the middle of an upload"
  - "broken pipe after the node rebooted during the run"
  zh:
  - "安装到一半 ssh 断开"
  - "ssh 握手被重置"
  - "节点重启后 kk 一直重试失败"
  - "拷贝文件时连接中断"
  - "kk 的 ssh 会话掉线"
  - "装到一半 ssh 断了"
  - "传文件时 connection lost"
  - "握手阶段被对端重置"
  - "每次随机一台机器报 EOF"
  - "带宽很小，传文件时 ssh 时断时续"
  - "每次失败的节点都不一样，ssh 不稳定"
causes: [ssh-connection-failed, file-copy-failed]
checks:
- {use: ssh-login, suggests: [cut]}
questions:
- ask: {en: 'Did the node reboot, or its sshd restart, while kk ran?', zh: kk 运行期间，节点或它的 sshd 是否重启过？}
commands:
- run: uptime; sudo journalctl -u sshd -u ssh -n 30 --no-pager
  purpose: {en: Look for a reboot or dropped connections, zh: 查看是否重启或断连}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: a short uptime, or refused or dropped connections.', zh: 异常：运行时间很短，或有拒绝、丢弃连接的记录。}
  step: 2
sources:
- https://github.com/kubesphere/kubekey/issues/2018
- https://github.com/kubesphere/kubekey/issues/1866
examples:
  match:
  - "failed: [node3] [SyncKubeBinary] exec failed after 2 retries: failed to get SSH session: EOF"
  - "kk 装到一半 ssh 就断开了"
