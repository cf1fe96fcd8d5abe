id: sudo-unavailable
kind: incident
stage: ssh
certainty: confirmed
title:
  en: sudo is missing, or the user may not use it
  zh: 节点没有 sudo，或该用户无权使用
explanation:
  en: KubeKey runs every command as `sudo -E /bin/bash`, even as root. The node has no sudo, or its policy does not let this user run any command with the environment kept.
  zh: 即使是 root，KubeKey 也用 `sudo -E /bin/bash` 执行每条命令。该节点没有安装 sudo，或策略不允许该用户保留环境变量执行任意命令。
steps:
- en: As root, install the `sudo` package; minimal Debian leaves it out.
  zh: 用 root 安装 `sudo` 软件包，最小化安装的 Debian 默认没有它。
- en: With `visudo`, allow the user `ALL` commands, or configure an account that already may.
  zh: 用 `visudo` 允许该用户执行 `ALL` 命令，或在配置中改用已有该权限的账号。
signatures:
- {text: "sudo: command not found", weight: 0.88, generic: true}
- {text: "sudo: not found", weight: 0.88, generic: true}
- {text: "sudo: 未找到命令", weight: 0.88, generic: true}
- {text: "is not in the sudoers file", weight: 0.9, generic: true}
- {text: "不在 sudoers 文件中", weight: 0.9, generic: true}
- {text: "not allowed to preserve the environment", weight: 0.9, generic: true}
- {text: "you must have a tty to run sudo", weight: 0.8, generic: true}
- {text: "is not allowed to execute", weight: 0.8, near: ["sudo"], generic: true}
- {text: "sudo is required", weight: 0.85, unless: ["conntrack is required"]}
- {text: "sudo: Permission denied", weight: 0.75, near: ["Failed to exec command"]}
- {text: "sudo: 权限不够", weight: 0.85, near: ["Failed to exec command"]}
- {text: "sudo: effective uid is not 0", weight: 0.8, generic: true}
- {text: "must be owned by uid 0 and have the setuid bit set", weight: 0.8, generic: true}
cues:
- {words: "sudoers + not in|不在", weight: 0.7}
- {words: "sudo + not installed|command not found|未安装|没装|$denied + !$password", weight: 0.6}
- {words: "no sudo binary|sudo is not installed|没有 sudo 命令|没装 sudo", weight: 0.75}
phrasings:
  en:
  - "sudo command not found on Debian"
  - "user is not in the sudoers file"
  - "not allowed to preserve the environment"
  - "precheck says sudo is required"
  - "my account has limited sudo"
  - "bash cannot find sudo even though I am root"
  - "this incident will be reported"
  - "sudo -E is refused by policy"
  - "there is no sudo binary and Greetings exits 127"
  - "the account is not in wheel and may not run sudo"
  zh:
  - "Debian 上没有 sudo 命令"
  - "用户不在 sudoers 文件中"
  - "sudo 不允许保留环境变量"
  - "预检提示 sudo is required"
  - "账号的 sudo 权限受限"
  - "root 用户也提示 sudo 未找到命令"
  - "不允许保留环境变量"
  - "系统里没装 sudo"
causes: [ssh-connection-failed]
checks:
- {use: ssh-login, proves: [no-sudo], refutes: [works]}
commands:
- run: su -c 'apt-get install -y sudo || yum install -y sudo'
  purpose: {en: Install sudo as root, zh: 以 root 安装 sudo}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/ssh.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/README.md
- https://github.com/kubesphere/website/blob/6e90ec6deff262d6cb25e974fc995c3f09f34c58/content/en/docs/v3.4/faq/installation/ssh-connection-failure.md
- https://github.com/kubesphere/kubekey/issues/1196
- https://github.com/kubesphere/kubekey/issues/2876
examples:
  match:
  - "Failed to exec command: sudo -E /bin/bash -c \"echo 'Greetings, KubeKey!'\"\nbash: line 1: sudo: command not found: Process exited with status 127"
  - "kk says my user is not in sudoers"
