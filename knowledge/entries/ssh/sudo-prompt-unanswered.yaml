id: sudo-prompt-unanswered
kind: incident
stage: ssh
certainty: likely
title:
  en: Greetings times out, often on a translated sudo prompt
  zh: Greetings 超时，常因 sudo 提示不是英文
explanation:
  en: KubeKey only recognises sudo's English password prompt. On a node with a Chinese or other locale it never answers, and the first step waits until it times out. A very slow SSH login ends the same way.
  zh: KubeKey 只认识英文的 sudo 密码提示。节点是中文等其他语言环境时它不会应答，第一步就一直等到超时。SSH 登录特别慢时也会出现同样的报错。
steps:
- en: Set the node's locale to `en_US.UTF-8` and log in again, or use root or passwordless sudo.
  zh: 把节点语言环境改为 `en_US.UTF-8` 后重新登录，或改用 root、sudo 免密账号。
- en: "If logins are just slow, raise `timeout` (seconds) on the host's line."
  zh: "如果只是登录慢，调大主机行里的 `timeout`（单位为秒）。"
  skip_when: kubekey >= 4
signatures:
- {text: "execute task timeout", weight: 0.78, near: ["Module[GreetingsModule]"]}
- {text: "execute task timeout, Timeout=30s", weight: 0.5}
- {text: "execute task timeout, Timeout=1m", weight: 0.5}
cues:
- {words: "greetings|greetingsmodule + $timeout|$stuck", weight: 0.65}
- {words: "chinese|locale|中文 + sudo|greetings + $timeout|$stuck", weight: 0.7}
- {words: "execute task timeout + $non-root", weight: 0.75}
- {words: "sudo + 的密码 + $timeout|$stuck + $kubekey", weight: 0.76}
phrasings:
  en:
  - "kk hangs at Greetings"
  - "execute task timeout at the first step"
  - "Chinese Ubuntu with a normal user times out"
  - "nothing is printed after Greetings"
  - "GreetingsModule timeout on UOS"
  - "nothing follows the Greetings line for a non-root user"
  - "it works after switching the system language to English"
  - "GreetingsModule ends with Timeout=30"
  zh:
  - "卡在 Greetings 不动"
  - "第一步就 execute task timeout"
  - "中文系统普通用户安装超时"
  - "Greetings 之后没有任何输出"
  - "统信 UOS 多节点安装超时"
  - "普通用户执行停在 Greetings 不动"
  - "系统语言改成英文就好了"
  - "中文系统第一步任务超时"
  - "sudo 的密码提示是中文，kk 没反应"
  - "sudo 的密码提示是中文，Greetings 超时"
causes: [ssh-connection-failed]
checks:
- {use: ssh-login, refutes: [works]}
questions:
- ask: {en: 'Is the sudo password prompt on that node in a language other than English?', zh: 该节点上 sudo 的密码提示是否不是英文？}
commands:
- run: ssh -t ${SSH_USER}@${NODE_IP} 'sudo -k true'
  purpose: {en: See the prompt that KubeKey gets, zh: 查看 KubeKey 收到的提示}
  where: kk-host
  risk: read-only
  expect: {en: 'Good: no prompt, or "[sudo] password for". Bad: a translated prompt, or a long wait.', zh: '正常：没有提示，或显示“[sudo] password for”。异常：中文提示，或等待很久。'}
- run: sudo localectl set-locale LANG=en_US.UTF-8
  purpose: {en: Have sudo prompt in English, zh: 让 sudo 用英文提示}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/2046
- https://github.com/kubesphere/kubekey/pull/2489
- https://github.com/kubesphere/kubekey/pull/1371
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/ssh.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/pkg/connector/ssh_connector.go
examples:
  match:
  - "error: Pipeline[CreateClusterPipeline] execute failed: Module[GreetingsModule] exec failed:\nfailed: [node2] execute task timeout, Timeout=1m0s"
  - "中文版 Ubuntu 上用普通用户装，卡在 Greetings 直到超时"
