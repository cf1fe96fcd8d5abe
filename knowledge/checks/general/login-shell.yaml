id: login-shell
ask: {en: "Which login shell has the SSH user on that node?", zh: "该节点上 SSH 用户的登录 shell 是什么？"}
run: "getent passwd $USER | cut -d: -f7"
where: failing-node
methods: [kubekey-3]
readings:
  other: {matches: "/(zsh|fish)$", en: "zsh or fish", zh: "zsh 或 fish", harmless: true}
  bash: {matches: "/bash$", en: bash, zh: "是 bash", sound: true}
samples:
- {output: "/usr/bin/zsh", reading: other, origin: written}
- {output: "/bin/bash", reading: bash, origin: written}
