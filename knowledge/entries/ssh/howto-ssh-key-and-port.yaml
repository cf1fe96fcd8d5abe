id: howto-ssh-key-and-port
kind: howto
stage: ssh
certainty: confirmed
title:
  en: Use an SSH key or another SSH port
  zh: 使用 SSH 密钥或自定义端口
explanation:
  en: 'In KubeKey 4, set `private_key` and `port` under the host''s `connector` in the inventory. In KubeKey 3, put `privateKeyPath: "~/.ssh/id_rsa"` in place of `password` on the host''s line, and add `port: 2222` for another port.'
  zh: 'KubeKey 4 在 inventory 中主机的 `connector` 下设置 `private_key` 和 `port`。KubeKey 3 在主机行中用 `privateKeyPath: "~/.ssh/id_rsa"` 代替 `password`，其他端口加上 `port: 2222`。'
steps:
- en: A one-node install needs a configuration file for this too.
  zh: 单节点安装也需要配置文件才能这样设置。
  skip_when: kubekey >= 4
cues:
- {words: "ssh + key|$port|密钥|秘钥|私钥|免密 + !$went-wrong + !$refused + !$timeout", weight: 0.78}
- {words: "private key|pem|privatekeypath|私钥|免密 + $kubekey|$config + !$went-wrong", weight: 0.75}
- {words: "$password + plain text|plaintext|plain-text|cleartext|明文 + config-sample|$kubekey|配置文件 + !$went-wrong + !$registry", weight: 0.75}
- {words: "免密 + password + 不写|不填|省略 + !$went-wrong", weight: 0.8}
- {words: "互信|免密 + $password + $asking + !$went-wrong", weight: 0.8}
phrasings:
  en:
  - "log in with an ssh key"
  - "my ssh port is not 22"
  - "avoid passwords in the config"
  - "use a pem file"
  - "set a custom ssh port"
  - "my cloud servers only have a pem file"
  - "where does the port go on the hosts line"
  - "I do not want plaintext passwords in the yaml"
  - "syntax of privateKeyPath"
  - "use an ed25519 identity"
  - "all-in-one with sshd on 2222"
  - "set up passwordless login for kk"
  - "key authentication in inventory.yaml"
  - "sshd listens on 2222, where do I set that"
  - "avoid a plain-text password in config-sample.yaml"
  - "use a pem file for the hosts"
  - "each host has a different ssh port"
  zh:
  - "怎么用密钥登录"
  - "ssh 端口不是 22"
  - "配置里不想写密码"
  - "免密怎么配置"
  - "指定 ssh 端口"
  - "云主机只有 pem 文件怎么配"
  - "hosts 里端口写在哪"
  - "不想把明文密码写进配置"
  - "privateKeyPath 怎么填"
  - "ssh 不是默认端口怎么办"
  - "做了免密还要写密码吗"
  - "单机安装如何指定 ssh 端口"
  - "inventory 里怎么用密钥"
  - "配置文件里不想写明文密码"
  - "ssh 不是 22 端口，hosts 里怎么写"
  - "用 pem 文件连接节点"
  - "每台机器的 ssh 端口不一样"
  - "做了免密后 password 可以不写吗"
  - "做了 ssh 互信，password 可以删掉吗"
commands:
- run: ssh -i ${KEY_FILE} -p ${SSH_PORT} ${SSH_USER}@${NODE_IP} true
  purpose: {en: "Test the same login", zh: "测试同样的登录方式"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: no prompt and no error.", zh: "正常：不要求输入，也没有报错。"}
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
examples:
  match:
  - "How do I tell kk to use an SSH key?"
  - "kk 怎么指定 ssh 端口？"
