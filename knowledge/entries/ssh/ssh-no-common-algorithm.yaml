id: ssh-no-common-algorithm
kind: incident
stage: ssh
certainty: likely
title:
  en: "KubeKey and sshd share no algorithm"
  zh: "KubeKey 与 sshd 没有共同支持的算法"
explanation:
  en: "KubeKey has its own SSH client, which offers fewer algorithms than the `ssh` command. This node's sshd allows none of them, so the connection ends before any login. The error names the kind of algorithm and lists both sides' offers."
  zh: "KubeKey 使用内置的 SSH 客户端，支持的算法比 `ssh` 命令少。该节点的 sshd 一个都不允许，连接在登录前就中断了。报错中会写明算法类别和双方的列表。"
steps:
- en: In `/etc/ssh/sshd_config`, add an algorithm from `client offered` to `KexAlgorithms`, `Ciphers`, `MACs` or `HostKeyAlgorithms`. Keep a session open while you reload.
  zh: 在 `/etc/ssh/sshd_config` 的 `KexAlgorithms`、`Ciphers`、`MACs` 或 `HostKeyAlgorithms` 中加入 `client offered` 里的一种算法。重新加载时保持一个会话不断开。
signatures:
- {text: "ssh: no common algorithm", weight: 0.92, generic: true}
- {text: "Unable to negotiate with <ip> no matching", weight: 0.55, generic: true}
cues:
- {words: "ssh|sshd + algorithm|cipher|算法 + $mismatch|$unsupported|no common|协商 + $kubekey", weight: 0.75}
phrasings:
  en:
  - "no common algorithm for key exchange"
  - "no common algorithm for host key"
  - "sshd only allows ciphers that kk lacks"
  - "handshake lists client offered and server offered"
  - "KexAlgorithms is restricted on our servers"
  - "cipher negotiation fails in kk"
  - "the handshake fails since we limited Ciphers"
  - "HostKeyAlgorithms mismatch"
  zh:
  - "密钥交换算法不匹配"
  - "主机密钥算法协商失败"
  - "sshd 只允许 kk 不支持的加密算法"
  - "握手报错列出 client offered 和 server offered"
  - "服务器限制了 KexAlgorithms"
  - "kk 提示没有共同算法"
  - "限制 Ciphers 后握手失败"
  - "HostKeyAlgorithms 对不上"
causes: [ssh-connection-failed]
questions:
- ask: {en: 'Does the error list algorithms after `client offered` and `server offered`?', zh: 报错中是否在 `client offered` 和 `server offered` 后列出了算法？}
commands:
- run: sudo sshd -T | grep -E '^(kexalgorithms|ciphers|macs|hostkeyalgorithms) '
  purpose: {en: List the algorithms that sshd allows, zh: 列出 sshd 允许的算法}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: a list with nothing from client offered.', zh: 异常：某个列表不含 client offered 中的任何算法。}
- run: sudo sshd -t && (sudo systemctl reload sshd || sudo systemctl reload ssh)
  purpose: {en: Check the file and reload sshd, zh: 检查配置并重新加载 sshd}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/rancher-archives/rke/issues/2040
- https://github.com/appleboy/ssh-action/issues/245
- https://github.com/windvalley/gossh/issues/38
examples:
  match:
  - "failed: [node1] could not establish connection to 192.0.2.7:22: ssh: handshake failed: ssh: no common algorithm for key exchange; client offered: [curve25519-sha256], server offered: [diffie-hellman-group-exchange-sha256]"
  - "kk 连节点时 ssh 密钥交换算法不匹配"
  - "Unable to negotiate with 192.0.2.7 port 22: no matching cipher found. Their offer: 3des-cbc"
