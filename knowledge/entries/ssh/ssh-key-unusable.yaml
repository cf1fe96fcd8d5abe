id: ssh-key-unusable
kind: incident
stage: ssh
certainty: confirmed
title:
  en: KubeKey cannot read the SSH private key
  zh: KubeKey 读不到或无法解析 SSH 私钥
explanation:
  en: A host with no password falls back to `~/.ssh/id_rsa` of the user who runs kk, which is root's under sudo. That file is missing, is not a private key, or has a passphrase, which KubeKey cannot enter.
  zh: 主机没有配置密码时，KubeKey 会使用运行 kk 的用户的 `~/.ssh/id_rsa`（用 sudo 运行时是 root 的）。该文件不存在、不是私钥，或带有口令，而 KubeKey 无法输入口令。
steps:
- en: Set `privateKeyPath` (`private_key` in KubeKey 4) to the full path of a private key with no passphrase, not the `.pub` file.
  zh: 把 `privateKeyPath`（KubeKey 4 中为 `private_key`）设为无口令私钥的完整路径，不要填 `.pub` 文件。
- en: If you have no such key, make one for kk and put it on every node. Or give the host a `password` instead.
  zh: 没有这样的密钥就为 kk 生成一个，并放到每个节点上。也可以改为给主机配置 `password`。
signatures:
- {text: "Failed to read keyfile", weight: 0.93}
- {text: "The given SSH key could not be parsed", weight: 0.93}
- {text: "ssh: this private key is passphrase protected", weight: 0.85, generic: true}
- {text: "ssh: no key found", weight: 0.8, generic: true}
- {text: "Must specify at least one of password, private key", weight: 0.9}
- {text: "no authentication method available: provide password", weight: 0.9}
- {text: "private key file not found", weight: 0.75, generic: true}
- {text: "failed to parse private key", weight: 0.85, needs: ["kubekey", "kk create", "run failed"]}
- {text: "failed to read private key", weight: 0.85, needs: ["kubekey", "kk create", "run failed"]}
- {text: "could not open socket", weight: 0.8, near: ["ssh", "failed to connect to"]}
- {text: "Load key <name>: error in libcrypto", weight: 0.7, generic: true}
- {text: "Load key <name>: invalid format", weight: 0.7, generic: true}
cues:
- {words: "id_rsa|privatekeypath|keyfile|私钥 + $missing|parse|解析|读不到", weight: 0.7}
- {words: "passphrase + ssh|key|私钥 + $fail", weight: 0.7}
phrasings:
  en:
  - "kk says id_rsa does not exist"
  - "my ssh key has a passphrase"
  - "the private key could not be parsed"
  - "I only have an ed25519 key"
  - "privateKeyPath is not found"
  - "Failed to read keyfile under /root/.ssh"
  - "ssh no key found for the path I gave"
  - "I pointed privateKeyPath at the .pub file"
  zh:
  - "kk 提示找不到 id_rsa"
  - "私钥带口令 kk 用不了"
  - "私钥解析失败"
  - "只有 ed25519 密钥"
  - "privateKeyPath 读取失败"
  - "提示读取 keyfile 失败"
  - "没写密码，kk 去找 id_rsa 没找到"
  - "私钥带口令用不了"
  - "密钥格式解析不了"
  - "sudo 执行 kk 后去 /root/.ssh 找密钥，打不开"
causes: [ssh-connection-failed]
checks:
- {use: ssh-key, proves: [locked], suggests: [unusable], refutes: [usable]}
commands:
- run: ssh-keygen -t ed25519 -N '' -f ~/.ssh/kubekey && ssh-copy-id -i ~/.ssh/kubekey ${SSH_USER}@${NODE_IP}
  purpose: {en: Make a key for kk and put it on a node, zh: 为 kk 生成密钥并放到节点上}
  where: kk-host
  risk: changes
  step: 2
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/ssh.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/default.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/pkg/connector/ssh_connector.go
- https://github.com/kubesphere/kubekey/issues/1331
examples:
  match:
  - "failed to connect to 192.0.2.4: Failed to validate ssh connection parameters: Failed to read keyfile \"/root/.ssh/id_rsa\": open /root/.ssh/id_rsa: no such file or directory"
  - "kk complains that id_rsa is missing"
  - "kk cannot log in to the node:\nLoad key \"/root/cluster.pem\": error in libcrypto"
  - "kk cannot log in to the node:\nLoad key \"/root/cluster.pem\": invalid format"
