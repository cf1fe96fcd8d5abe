id: ssh-connection-failed
kind: triage
stage: ssh
certainty: confirmed
title:
  en: KubeKey cannot run commands on a node over SSH
  zh: KubeKey 无法通过 SSH 在节点上执行命令
explanation:
  en: KubeKey's first step logs in to every node, even the one it runs on, and runs a command with sudo. The end of the `failed:` line says whether the network, the login or sudo stopped it.
  zh: KubeKey 的第一步是登录每个节点（包括本机）并用 sudo 执行一条命令。`failed:` 那一行的末尾会说明问题出在网络、登录还是 sudo。
steps:
- en: From the kk host, log in by hand with the address, port, user and key in the configuration, and try sudo.
  zh: 在 kk 所在机器上，用配置文件里的地址、端口、用户和密钥手动登录一次，并试一下 sudo。
signatures:
- {text: "Module[GreetingsModule] exec failed", weight: 0.55}
- {text: "could not establish connection to <ip>", weight: 0.55, near: ["failed to connect to"]}
- {text: "ssh: handshake failed", weight: 0.5, generic: true}
- {text: "failed to dial <ip> ssh server", weight: 0.55}
- {text: "Failed to connect to the host via ssh", weight: 0.5, generic: true}
- {text: "failed to get SSH session", weight: 0.55}
- {text: "Failed to validate ssh connection parameters", weight: 0.55}
- {text: "fatal: [<host>]: UNREACHABLE!", weight: 0.5, generic: true}
- {text: "Failed to precheck: interrupted by error", weight: 0.45}
- {text: "you must install the sshpass program", weight: 0.6, generic: true}
- {text: "Using a SSH password instead of a key is not possible", weight: 0.6, generic: true}
- {text: "Host key verification failed", weight: 0.6, generic: true, not_near: ["git@github", "git@gitlab", "git@gitee", "Could not read from remote repository", "git clone"]}
- {text: "failed to init connector", weight: 0.55}
- {text: "Failed to connect to <ip>: could not establish connection", weight: 0.55}
- {text: "Failed to generate public key", weight: 0.6}
- {text: "Failed to copy public key to authorized_keys", weight: 0.6}
- {text: "specified for SSH connection", weight: 0.6}
- {text: "error: failed to create session", weight: 0.55, near: ["run failed"]}
- {text: "failed to get os type", weight: 0.55, near: ["run failed"]}
cues:
- {words: "ssh + $fail|$unreachable", weight: 0.6}
- {words: "greetings|greetingsmodule + $fail|$stuck", weight: 0.6}
- {words: "$kubekey + $node + failed to connect|连不上|连接不上|登不上 + !6443 + !$registry", weight: 0.5}
phrasings:
  en:
  - "kk cannot ssh to my nodes"
  - "install fails at the Greetings step"
  - "kubekey failed to connect to a host"
  - "ssh error at the very first step"
  - "kk stops right after the logo"
  - "GreetingsModule exec failed"
  - "failed to connect to the host at the very first step"
  - "could not establish connection"
  - "I can ssh by hand but kk cannot"
  - "one of my nodes fails right after the logo"
  - "ansible reports the host UNREACHABLE"
  - "the kk 4 connector cannot be initialised"
  - "failed to get SSH session"
  zh:
  - "kk 连不上节点"
  - "Greetings 这一步就报错"
  - "创建集群提示 ssh 连接失败"
  - "第一步就失败了"
  - "手动 ssh 正常但 kk 连不上"
  - "GreetingsModule 报错"
  - "第一步就连不上节点"
  - "手动 ssh 可以，kk 不行"
  - "提示 could not establish connection"
  - "刚打印完 logo 就失败"
  - "ansible 显示主机 UNREACHABLE"
  - "kk 4 初始化 connector 失败"
  - "有一台机器 kk 登不上去"
causes: [kk-step-failed, add-nodes-failed]
checks:
- {use: ssh-login}
questions:
- ask: {en: 'How does kk''s `failed` line end?', zh: kk 的 `failed` 那一行结尾是什么？}
  answers:
  - {en: Connection refused, zh: 连接被拒绝, points_to: [ssh-port-closed], output: [Connection refused], words: $refused}
  - {en: Timeout or no route, zh: 超时或没有路由, points_to: [ssh-host-unreachable], output: [timed out, No route to host], words: $timeout}
  - {en: Login is denied, zh: 登录被拒, points_to: [ssh-login-rejected], output: [Permission denied]}
  - {en: sudo wants a password, zh: sudo 要求输入密码, points_to: [sudo-password-required], output: [a password is required, 需要密码]}
  - {en: sudo is missing or not allowed, zh: 没有 sudo 或无权使用, points_to: [sudo-unavailable], output: [command not found, sudoers, 未找到命令]}
  - {en: The connection is cut, zh: 连接被中断, points_to: [ssh-connection-dropped], output: [Connection reset, Connection closed]}
sources:
- https://github.com/kubesphere/website/blob/6e90ec6deff262d6cb25e974fc995c3f09f34c58/content/en/docs/v3.4/faq/installation/ssh-connection-failure.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/precheck/tasks.go
examples:
  match:
  - "error: Pipeline[CreateClusterPipeline] execute failed: Module[GreetingsModule] exec failed:"
  - "用 kk 创建集群，一开始就提示 ssh 失败"
