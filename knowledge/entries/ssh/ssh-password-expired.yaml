id: ssh-password-expired
kind: incident
stage: ssh
certainty: likely
title:
  en: "The SSH user's password has expired"
  zh: "SSH 用户的密码已过期"
explanation:
  en: "The node wants this account's password changed before it runs any command, even when you log in with a key. KubeKey cannot answer that prompt, so its first step fails or waits."
  zh: "节点要求该账号先修改密码才能执行任何命令，即使用密钥登录也一样。KubeKey 无法回答这个提示，所以第一步就会失败或一直等待。"
steps:
- en: "Log in to each node by hand as that user and set a new password. Put it in the configuration, then run kk again."
  zh: "用该用户手动登录每个节点并设置新密码。把新密码写入配置文件，再重新运行 kk。"
signatures:
- {text: "new sftp client failed: EOF", weight: 0.6}
- {text: "Password change required but no TTY available", weight: 0.9, generic: true}
- {text: "You are required to change your password immediately", weight: 0.85, generic: true}
- {text: "You must change your password now and login again", weight: 0.85, generic: true}
- {text: "Account or password is expired, reset your password", weight: 0.85, generic: true}
cues:
- {words: "$password + $expired + ssh|root|sudo + $kubekey + !$console + !$certificate", weight: 0.75}
phrasings:
  en:
  - "the root password on the node has expired"
  - "ssh asks for a password change first"
  - "password change required but no TTY"
  - "a new VM forces a password change at first ssh"
  - "Greetings prints that the password has expired"
  - "password ageing blocks kk"
  - "sudo says the account is expired"
  - "the key works but the Linux password is expired"
  zh:
  - "节点的 root 密码过期了"
  - "ssh 上去要求先改密码"
  - "提示必须修改密码但没有 TTY"
  - "新虚拟机首次 ssh 强制改密码"
  - "Greetings 阶段提示密码已过期"
  - "系统密码有效期策略挡住了 kk"
  - "sudo 提示账号已过期"
  - "密钥能用，但 Linux 密码过期了"
causes: [ssh-connection-failed, sudo-prompt-unanswered, kk-step-failed]
checks:
- {use: ssh-login, proves: [expired], refutes: [works]}
questions:
- ask: {en: "Does a manual SSH login ask you to change the password?", zh: "手动 SSH 登录时是否要求修改密码？"}
commands:
- run: sudo chage -l ${SSH_USER}
  purpose: {en: Show when the password expires, zh: 查看密码的过期时间}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: a date in the past, or ''password must be changed''.', zh: 异常：日期已过，或提示必须修改密码。}
- run: ssh -t -p ${SSH_PORT} ${SSH_USER}@${NODE_IP} passwd
  purpose: {en: Set a new password, zh: 设置新密码}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/ansible/ansible/issues/1619
- https://github.com/NeonGeckoCom/NeonCore/issues/376
- https://github.com/Gamocosm/Gamocosm/issues/121
examples:
  match:
  - "[GreetingsModule] Greetings\nFailed to exec command: sudo -E /bin/bash -c \"echo 'Greetings, KubeKey!'\"\nYou are required to change your password immediately (password aged)"
  - "kk 连节点时提示 root 密码已过期"
