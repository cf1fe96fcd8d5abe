id: login-shell-not-bash
kind: incident
stage: general
certainty: confirmed
title:
  en: "The SSH user's login shell is not bash"
  zh: "SSH 用户的登录 shell 不是 bash"
explanation:
  en: "KubeKey 2 and 3 send bash commands over SSH, and the user's login shell reads them first. zsh takes some of their brackets for file patterns, and fish rejects their syntax, so the command never runs."
  zh: "KubeKey 2 和 3 通过 SSH 发送 bash 命令，这些命令会先经过用户的登录 shell 解析。zsh 会把其中的括号当成通配符，fish 则不认这种语法，命令因此根本没有执行。"
steps:
- en: "Set that user's login shell to bash on every node, then run the same kk command again. You can change it back afterwards."
  zh: "在每个节点上把该用户的登录 shell 改为 bash，再重新执行同一条 kk 命令。完成后可以改回去。"
signatures:
- {text: "zsh:1: no matches found", weight: 0.92, needs: ["Failed to exec command", "/usr/local/bin/kubectl", "Process exited with status"]}
- {text: "zsh: no matches found", weight: 0.85, near: ["sudo -E /bin/bash"]}
- {text: "is not supported. In fish, please use", weight: 0.92, needs: ["Failed to exec command", "sudo -E", "Process exited with status"]}
- {text: "fish: Unsupported use of", weight: 0.85, needs: ["Failed to exec command"]}
cues:
- {words: "zsh|fish|oh-my-zsh + $kubekey + $fail + !completion|autocompletion|补全", weight: 0.75}
phrasings:
  en:
  - "kk fails on a node that uses zsh"
  - "my login shell is fish and kk reports a syntax error"
  - "no matches found from zsh during kk upgrade"
  - "oh-my-zsh breaks kubekey"
  - "does kk need bash as the default shell"
  - "the command works in bash but kk's run of it fails in zsh"
  - "fish cannot parse the commands kk sends"
  - "jsonpath no matches found"
  zh:
  - "节点用的是 zsh，kk 执行报错"
  - "默认 shell 是 fish，kk 提示语法错误"
  - "kk 升级时 zsh 报 no matches found"
  - "装了 oh-my-zsh 之后 kubekey 跑不过"
  - "kk 是不是必须用 bash"
  - "同一条命令 bash 下正常，zsh 下失败"
  - "fish 解析不了 kk 的命令"
  - "root 的 shell 改成 zsh 后安装失败"
causes: [kk-step-failed, upgrade-failed, add-nodes-failed]
checks:
- {use: login-shell, suggests: [other], refutes: [bash]}
commands:
- run: "chsh -s /bin/bash"
  purpose: {en: "Make bash the SSH user's login shell", zh: "把 SSH 用户的登录 shell 改为 bash"}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1569
- https://github.com/kubesphere/kubekey/issues/1709
- https://github.com/kubesphere/kubekey/pull/2638
examples:
  match:
  - "Failed to exec command: sudo -E /bin/bash -c \"/usr/local/bin/kubectl get node\"\nzsh:1: no matches found: /usr/local/bin/kubectl get node -o jsonpath={.items[*].status}: Process exited with status 1"
  - "节点默认 shell 是 zsh，kk 执行命令报错"
