id: ssh-login-rejected
kind: incident
stage: ssh
certainty: confirmed
title:
  en: The node rejected the SSH user, password or key
  zh: 节点拒绝了 SSH 用户、密码或密钥
explanation:
  en: sshd answered but accepted none of the credentials. KubeKey 1 to 3 use only the host's line in the configuration, not `~/.ssh/config` or your agent, and default to root with `~/.ssh/id_rsa`. `attempted methods [none]` means the server does not offer the method you configured.
  zh: sshd 有响应，但没有接受任何凭据。KubeKey 1 到 3 只使用配置文件主机行里的信息，不读 `~/.ssh/config` 和 ssh-agent，默认用 root 和 `~/.ssh/id_rsa`。`attempted methods [none]` 表示服务端没有开放你配置的认证方式。
steps:
- en: On the host's line, set the right `user` and a quoted `password`, or `privateKeyPath`. An all-in-one install needs a configuration file for that.
  zh: 在主机行中设置正确的 `user` 和带引号的 `password`，或 `privateKeyPath`。单机安装需要先创建配置文件。
  skip_when: kubekey >= 4
- en: Under the host's `connector` in the inventory, set the right `user` and a quoted `password`, or `private_key`.
  zh: 在 inventory 中主机的 `connector` 下，设置正确的 `user` 和带引号的 `password`，或 `private_key`。
  skip_when: kubekey < 4
- en: For a key, put its public half in that user's `authorized_keys` on every node, the kk host included.
  zh: 使用密钥时，把公钥加入每个节点（包括 kk 本机）该用户的 `authorized_keys`。
  tried: authorized_keys|ssh-copy-id
- en: Check that sshd allows that user and method. If root login is off, use an account with sudo.
  zh: 确认 sshd 允许该用户和认证方式。如果禁止 root 登录，请改用有 sudo 权限的账号。
- en: If sshd's log refuses `ssh-rsa`, as newer systems do with old KubeKey releases, use an Ed25519 key or a password.
  zh: 如果 sshd 日志显示拒绝 `ssh-rsa`（旧版 KubeKey 在较新的系统上会这样），请改用 Ed25519 密钥或密码。
signatures:
- {text: "ssh: unable to authenticate", weight: 0.92, generic: true}
- {text: "no supported methods remain", weight: 0.85, generic: true}
- {text: "Permission denied (publickey", weight: 0.75, generic: true, not_near: ["git@github", "git@gitlab", "git@gitee", "Could not read from remote repository", "git clone"]}
- {text: "Invalid/incorrect password", weight: 0.75, generic: true}
- {text: "Too many authentication failures", weight: 0.7, generic: true}
- {text: "key type ssh-rsa not in PubkeyAccepted", weight: 0.9, generic: true}
- {text: "Permission denied, please try again", weight: 0.75, generic: true}
- {text: "ROOT LOGIN REFUSED", weight: 0.8, generic: true}
- {text: "Authentication refused: bad ownership or modes", weight: 0.8, generic: true}
- {text: "not listed in AllowUsers", weight: 0.65, generic: true}
cues:
- {words: "ssh + $unauthorized|authenticate", weight: 0.75}
- {words: "ssh + $password|key|密钥|免密 + $fail|$denied + !sudo", weight: 0.55}
- {words: "no supported methods|attempted methods", weight: 0.75}
- {words: "failed password + $node|sshd|secure + !$console", weight: 0.72}
phrasings:
  en:
  - "ssh handshake says unable to authenticate"
  - "password is right but kk cannot log in to the node"
  - "key login works by hand but not in kubekey"
  - "root login is disabled and kk fails"
  - "no supported methods remain"
  - "attempted methods none password"
  - "root login or password authentication is disabled in sshd"
  - "root login over ssh is disabled on the nodes and kk is rejected"
  - "manual ssh works but kk is not let in"
  - "PasswordAuthentication is off on the cloud image"
  - "the ssh password has special characters and kk's login fails"
  - "kk says unable to authenticate"
  zh:
  - "kk 提示 ssh 认证失败"
  - "密码没错但 kk 登录不了节点"
  - "配了免密 kk 还是认证不过"
  - "禁止 root 登录后安装失败"
  - "用密钥不行用密码可以"
  - "握手失败，提示 no supported methods remain"
  - "节点密码没错却认证不过"
  - "sshd 禁止了 root 登录"
  - "公钥没拷到节点上"
  - "节点禁止 root 远程登录，kk 连不上"
  - "手动 ssh 正常，kk 却认证不过"
  - "配了免密，kk 还是登不上节点"
  - "节点密码带特殊字符，kk 连接被拒"
  - "sshd 日志里是 Failed password"
  - "改过 root 密码后节点认证不通过"
  - "密码带特殊字符，kk 登录不上节点"
causes: [ssh-connection-failed]
checks:
- {use: ssh-login, suggests: [rejected], refutes: [refused, unreachable]}
- {use: sshd, suggests: [no-root-password, no-passwords]}
questions:
- ask: {en: "Does the error say `unable to authenticate`?", zh: "报错里是否有 `unable to authenticate`？"}
commands:
- run: ssh-copy-id -i ${KEY_FILE} -p ${SSH_PORT} ${SSH_USER}@${NODE_IP}
  purpose: {en: Put the key on the node, zh: 把公钥放到节点上}
  where: kk-host
  risk: changes
  step: 3
sources:
- https://github.com/kubesphere/website/blob/6e90ec6deff262d6cb25e974fc995c3f09f34c58/content/en/docs/v3.4/faq/installation/ssh-connection-failure.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/ssh.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/default.go
- https://github.com/kubesphere/kubekey/issues/1028
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
examples:
  match:
  - "failed to connect to 192.0.2.5: could not establish connection to 192.0.2.5:22: ssh: handshake failed: ssh: unable to authenticate, attempted methods [none password], no supported methods remain"
  - "kk 安装时 ssh 认证失败"
  no_match:
  - "git@github.com: Permission denied (publickey)."
