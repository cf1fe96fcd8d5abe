id: shell-prints-extra-output
kind: incident
stage: ssh
certainty: confirmed
title:
  en: "The node's shell prints text that KubeKey takes for a result"
  zh: "节点 shell 的额外输出被 KubeKey 当成了命令结果"
explanation:
  en: "KubeKey reads everything a command prints. A locale warning, or a message from a profile script or sudo, gets mixed into checksums and counts, which then fail to match or parse."
  zh: "KubeKey 会读取命令的全部输出。locale 警告、profile 脚本或 sudo 打印的信息会混进校验值和计数里，导致比对或解析失败。"
steps:
- en: "Find the extra text in the error and remove its cause: install the missing locale, or silence the line in `.bashrc` or `/etc/profile.d`."
  zh: "在报错中找到多出来的文字并消除来源：安装缺少的 locale，或去掉 `.bashrc`、`/etc/profile.d` 中产生输出的那一行。"
signatures:
- {text: "check remote file exist err: strconv.Atoi", weight: 0.88}
- {text: "validate md5sum failed", weight: 0.88, near: ["setlocale", ".bashrc", "/etc/profile"]}
- {text: "strconv.Atoi: parsing", weight: 0.8, near: ["setlocale", ".bashrc", "/etc/profile"]}
cues:
- {words: "setlocale|bashrc|profile.d + md5|md5sum|atoi + $fail|$mismatch", weight: 0.7}
- {words: "setlocale + $kubekey + $fail", weight: 0.45}
phrasings:
  en:
  - "validate md5sum failed with a locale warning"
  - "kk parses my login banner"
  - "strconv.Atoi invalid syntax while copying"
  - "cannot change locale breaks the install"
  - "bashrc output confuses kk"
  - "md5 is compared with a warning"
  - "check remote file exist err"
  - "profile script prints on every command"
  - "text from /etc/profile.d appears inside kk's error"
  zh:
  - "md5 校验失败还带着 locale 警告"
  - "kk 把登录提示当成了结果"
  - "拷贝时报 strconv.Atoi"
  - "cannot change locale 导致安装失败"
  - "bashrc 的输出干扰了 kk"
  - "md5 值后面跟着一段警告"
  - "提示 check remote file exist err"
  - "每条命令都会输出 profile 的内容"
  - "kk 解析结果时夹着 sudo: unable to resolve host"
causes: [file-copy-failed, os-setup-failed]
checks:
- {use: kubekey-log}
questions:
- ask: {en: 'Does logging in to the node, or running sudo there, print a warning or other text?', zh: 登录该节点或在上面运行 sudo 时，是否会输出警告或其他文字？}
commands:
- run: "ssh -t ${SSH_USER}@${NODE_IP} 'sudo -E /bin/bash -c \"echo ok\"'"
  purpose: {en: "Run a command as KubeKey does", zh: "按 KubeKey 的方式执行一条命令"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: `ok`, with no warning before it.", zh: "正常：输出 `ok`，前面没有警告。"}
sources:
- https://github.com/kubesphere/kubekey/issues/2231
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/ssh.go
examples:
  match:
  - "10:49:41 CST [ERRO] check remote file exist err: strconv.Atoi: parsing \"bash: warning: setlocale: LC_ALL: cannot change locale (en_US.UTF-8)\\r\n1\": invalid syntax"
  - "kk 拷文件时 md5 校验失败，后面跟着 setlocale 警告"
