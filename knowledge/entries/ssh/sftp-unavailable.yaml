id: sftp-unavailable
kind: incident
stage: ssh
certainty: likely
title:
  en: SFTP does not work on the node
  zh: 节点上的 SFTP 不可用
explanation:
  en: KubeKey copies files with SFTP, so a working ssh login is not enough. `packet too long` means a login script printed text into the SFTP stream; `subsystem request failed` or EOF means sshd has no working SFTP subsystem.
  zh: KubeKey 用 SFTP 传文件，只有 ssh 能登录还不够。`packet too long` 表示登录脚本向 SFTP 通道输出了文字；`subsystem request failed` 或 EOF 表示 sshd 没有可用的 SFTP 子系统。
steps:
- en: Stop `~/.bashrc` and `/etc/profile.d` from printing in non-interactive sessions. If the text tells you to log in as another user, configure that user.
  zh: 让 `~/.bashrc`、`/etc/profile.d` 在非交互会话中不要输出内容。如果输出的是“请用其他用户登录”，就在配置中改用该用户。
- en: "Check the `Subsystem sftp` line in `/etc/ssh/sshd_config`, then reload sshd. Check the file with `sudo sshd -t` first, and keep a session open in case the edit locks you out."
  zh: "检查 `/etc/ssh/sshd_config` 中的 `Subsystem sftp` 一行，然后重新加载 sshd。重新加载前先用 `sudo sshd -t` 检查配置，并保留一个已登录的会话，以免改错后无法登录。"
signatures:
- {text: "new sftp client failed", weight: 0.9, not_near: ["client failed: EOF"]}
- {text: "new sftp client failed: EOF", weight: 0.6}
- {text: "failed to create sftp client", weight: 0.85, generic: true}
- {text: "Failed to get sftp.Client", weight: 0.85}
- {text: "subsystem request failed", weight: 0.8, generic: true}
- {text: "Received message too long", weight: 0.75, near: ["scp", "sftp"], generic: true}
cues:
- {words: "sftp + $fail|$off + !$denied", weight: 0.7}
- {words: "packet too long + ssh|$kubekey", weight: 0.7}
phrasings:
  en:
  - "new sftp client failed"
  - "packet too long when kk connects"
  - "sftp is disabled on our servers"
  - "ssh works but sftp does not"
  - "subsystem request failed"
  - "ssh works but kk says subsystem request failed"
  - "my bashrc prints a banner and file transfer breaks"
  - "failed to create the sftp client"
  zh:
  - "kk 创建 sftp 客户端失败"
  - "连接节点报 packet too long"
  - "服务器禁用了 sftp"
  - "ssh 能连但 sftp 不行"
  - "安全加固后 kk 传不了文件"
  - "ssh 能登录，kk 建 sftp 连接失败"
  - "提示 packet too long"
  - ".bashrc 里有输出导致传不了文件"
  - "sshd 没开 sftp 子系统"
causes: [ssh-connection-failed, file-copy-failed]
checks:
- {use: sshd, proves: [no-sftp]}
questions:
- ask: {en: 'Does `sftp` to that node fail by hand too?', zh: 手动用 `sftp` 连接该节点是否也失败？}
commands:
- run: echo pwd | sftp -P ${SSH_PORT} ${SSH_USER}@${NODE_IP}
  purpose: {en: "Test SFTP", zh: "测试 SFTP"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: a remote directory. Bad: message too long, or subsystem request failed.", zh: "正常：显示远端目录。异常：message too long 或 subsystem request failed。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/ssh.go
- https://github.com/kubesphere/kubekey/issues/1331
- https://github.com/ys-ll/uniterm/issues/585
examples:
  match:
  - "failed: [node2] failed to connect to 192.0.2.9: new sftp client failed: packet too long: packet too long"
  - "服务器禁用了 sftp，kk 安装报错"
  - "scp: Received message too long 1214606444"
