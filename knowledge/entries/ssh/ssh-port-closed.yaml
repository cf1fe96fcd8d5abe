id: ssh-port-closed
kind: incident
stage: ssh
certainty: confirmed
title:
  en: Nothing listens on the node's SSH port
  zh: 节点的 SSH 端口没有服务监听
explanation:
  en: KubeKey reaches every node over SSH, even the one it runs on, and this node refused the connection. Either sshd is not running or it uses another port; without a configuration file, KubeKey always uses port 22.
  zh: KubeKey 通过 SSH 连接每个节点（包括本机），而该节点拒绝了连接。可能是 sshd 没有运行，也可能是用了其他端口；不带配置文件时 KubeKey 固定使用 22 端口。
steps:
- en: Install and start the SSH server (`openssh-server`) on that node.
  zh: 在该节点上安装并启动 SSH 服务（`openssh-server`）。
  tried: sshd + running|active|已启动
- en: "If sshd uses another port, run `./kk create config`, add `port:` to the host's line, and install with `-f`. In KubeKey 4, that is `connector.port`."
  zh: "如果 sshd 使用其他端口，先执行 `./kk create config`，在主机行中加上 `port:`，再用 `-f` 安装。在 KubeKey 4 中对应 `connector.port`。"
signatures:
- {text: "could not establish connection to <ip>: dial tcp <ip>: connect: connection refused", weight: 0.93}
- {text: ":22: connect: connection refused", weight: 0.85, generic: true}
- {text: "ssh: connect to host <ip> port <port>: Connection refused", weight: 0.85, generic: true}
- {text: "ssh server: dial tcp <ip>: connect: connection refused", weight: 0.9}
cues:
- {words: "ssh|sshd + $refused", weight: 0.75}
- {words: "ssh + $port + $change|non-standard|custom|不是 22|非 22|改了 + $fail|$unreachable", weight: 0.55}
- {words: "ssh.service|sshd.service|openssh-server + $missing|not be found + $kubekey", weight: 0.75}
phrasings:
  en:
  - "kk says the ssh connection was refused"
  - "port 22 refused on an all-in-one install"
  - "my sshd is on another port and kk fails"
  - "kubekey still dials port 22"
  - "connection refused to my own machine"
  - "dial tcp 22 connect refused on my own machine"
  - "a desktop install has no openssh-server"
  - "we moved sshd to 2222 and kk still tries 22"
  - "ssh.service could not be found on the node"
  zh:
  - "kk 连接节点 22 端口被拒绝"
  - "单机安装时 ssh 连不上本机"
  - "ssh 端口改了以后 kk 报错"
  - "kk 总是去连 22 端口"
  - "本机安装也提示 connection refused"
  - "本机 22 端口连接被拒"
  - "桌面版系统没装 openssh-server"
  - "ssh 端口改过，kk 还连 22"
  - "sshd 没启动"
causes: [ssh-connection-failed]
checks:
- {use: ssh-login, proves: [refused], refutes: [unreachable, rejected]}
- {use: sshd, suggests: [other-port]}
commands:
- run: sudo apt-get install -y openssh-server || sudo yum install -y openssh-server; sudo systemctl enable --now ssh || sudo systemctl enable --now sshd
  purpose: {en: Install and start the SSH server, zh: 安装并启动 SSH 服务}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/6e90ec6deff262d6cb25e974fc995c3f09f34c58/content/en/docs/v3.4/faq/installation/ssh-connection-failure.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/common/loader.go
- https://github.com/kubesphere/kubekey/issues/2019
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
examples:
  match:
  - "failed: [node2] failed to connect to 192.0.2.7: could not establish connection to 192.0.2.7:22: dial tcp 192.0.2.7:22: connect: connection refused"
  - "kk 单机安装，提示 ssh 连接被拒绝"
  no_match:
  - "failed to connect to 192.0.2.7: could not establish connection to 192.0.2.7:22: dial tcp 192.0.2.7:22: i/o timeout"
