id: sudo-password-required
kind: incident
stage: ssh
certainty: confirmed
title:
  en: sudo asks for a password that KubeKey does not have
  zh: sudo 要求输入密码，而 KubeKey 没有正确的密码
explanation:
  en: KubeKey runs everything through sudo and answers its prompt with the host's `password`. With key login that field is usually empty, so sudo rejects it. Passwordless SSH is not passwordless sudo.
  zh: KubeKey 的命令都通过 sudo 执行，并用主机的 `password` 回答提示。使用密钥登录时这个字段通常为空，sudo 就会拒绝。SSH 免密不等于 sudo 免密。
steps:
- en: Add the user's `password` to the host's line; it can sit beside `privateKeyPath`.
  zh: 在主机行中加上该用户的 `password`，它可以和 `privateKeyPath` 同时存在。
  skip_when: kubekey >= 4
- en: 'Set `password` under the host''s `connector`. KubeKey 4.0.6 and earlier are reported to fail even then: if so, connect as root or take the next step.'
  zh: 在主机的 `connector` 下设置 `password`。有报告称 KubeKey 4.0.6 及更早版本即使这样也会失败，此时请用 root 连接或执行下一步。
  skip_when: kubekey < 4
- en: 'Or let the user run sudo without a password on every node: add the line `USER ALL=(ALL) NOPASSWD: ALL`. The last matching rule wins, hence the file''s name.'
  zh: '或者让该用户在每个节点上免密使用 sudo：添加一行 `用户名 ALL=(ALL) NOPASSWD: ALL`。sudoers 以最后匹配的规则为准，所以文件名以 zz 开头。'
signatures:
- {text: "Sorry, try again", weight: 0.88, near: ["sudo"], generic: true}
- {text: "incorrect password attempt", weight: 0.88, generic: true}
- {text: "sudo: a password is required", weight: 0.85, generic: true}
- {text: "sudo: no tty present and no askpass program", weight: 0.85, generic: true}
- {text: "a terminal is required to read the password", weight: 0.85, generic: true}
- {text: "Missing sudo password", weight: 0.85, generic: true}
- {text: "Incorrect sudo password", weight: 0.85, generic: true}
- {text: "对不起，请重试", weight: 0.8, near: ["sudo"], generic: true}
- {text: "timed out reading password", weight: 0.8, near: ["sudo"], generic: true}
- {text: "sudo: no password was provided", weight: 0.85, generic: true}
- {text: "sudo: 需要密码", weight: 0.85, generic: true}
- {text: "waiting for privilege escalation prompt", weight: 0.6, generic: true}
cues:
- {words: "sudo + $password + $fail|ask|prompt|要求|提示|要输", weight: 0.7}
- {words: "$non-root + key|密钥|免密 + sudo", weight: 0.5}
- {words: "sudo + no tty present|askpass|terminal is required", weight: 0.72}
phrasings:
  en:
  - "sudo keeps asking for a password in kk"
  - "key login with a normal user fails at sudo"
  - "Sorry try again at Greetings"
  - "NOPASSWD is set but kk still fails"
  - "three incorrect password attempts"
  - "a terminal is required to read the password"
  - "no tty present and no askpass program"
  - "three incorrect password attempts although I use a key"
  zh:
  - "kk 执行 sudo 要输密码"
  - "普通用户加密钥安装失败"
  - "Greetings 提示 Sorry try again"
  - "配了 sudo 免密还是报错"
  - "密钥方式不支持 sudo"
  - "提示 sudo 需要密码"
  - "免密登录做了，提权时还是失败"
  - "报 no tty present"
  - "sudo 连续三次密码错误"
causes: [ssh-connection-failed, sudo-prompt-unanswered]
checks:
- {use: ssh-login, suggests: [sudo-asks], refutes: [works]}
commands:
- run: sudo visudo -f /etc/sudoers.d/zz-kubekey
  purpose: {en: 'Edit the rule, with a syntax check', zh: 编辑规则并检查语法}
  where: every-node
  risk: changes
  step: 3
  weakens_security: true
  undo: sudo rm /etc/sudoers.d/zz-kubekey
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/ssh.go
- https://github.com/kubesphere/kubekey/issues/2343
- https://github.com/kubesphere/kubekey/commit/b38e44b7d89b8c4424d7aebffb6eed078a7b1628
examples:
  match:
  - "Failed to exec command: sudo -E /bin/bash -c \"echo 'Greetings, KubeKey!'\"\nSorry, try again.\n[sudo] password for deploy:\nsudo: 3 incorrect password attempts: Process exited with status 1"
  - "kk fails because sudo asks for a password"
