id: ssh-login
ask: {en: 'What does a login by hand give, with the configured user and port?', zh: 用配置中的用户和端口手动登录，结果是什么？}
run: ssh -o ConnectTimeout=10 -p ${SSH_PORT} ${SSH_USER}@${NODE_IP} 'sudo -n -E echo ok'
where: kk-host
methods: [kubekey-3, kubekey-4]
readings:
  refused: {matches: '^ssh: .*Connection refused', en: Connection refused, zh: 连接被拒绝}
  unreachable: {matches: '^ssh: .*(timed out|No route to host|unreachable)', en: 'A timeout, or no route', zh: 超时或没有路由}
  rejected: {matches: Permission denied \(, en: The login is denied, zh: 登录被拒绝}
  cut: {matches: Connection (reset|closed) by, en: The connection is cut, zh: 连接被切断}
  expired: {matches: Password change required, en: The password has expired, zh: 密码已过期}
  sudo-asks: {matches: a password is required|需要密码, en: sudo wants a password, zh: sudo 需要密码, harmless: true}
  no-sudo: {matches: 'sudo: (command not found|not found|未找到命令)|not in the sudoers|not allowed to (execute|preserve)', en: sudo is missing or barred, zh: 没有 sudo 或无权使用}
  works: {matches: ^ok$, en: It says ok, zh: 输出 ok, sound: true}
samples:
- {output: 'ssh: connect to host 192.0.2.12 port 22: Connection refused', reading: refused, origin: written}
- {output: 'ssh: connect to host 192.0.2.12 port 22: Connection timed out', reading: unreachable, origin: written}
- {output: 'deploy@192.0.2.12: Permission denied (publickey).', reading: rejected, origin: written}
- {output: 'kex_exchange_identification: read: Connection reset by peer', reading: cut, origin: written}
- {output: Password change required but no TTY available., reading: expired, origin: written}
- {output: 'sudo: a password is required', reading: sudo-asks, origin: written}
- {output: 'sudo: sorry, you are not allowed to preserve the environment', reading: no-sudo, origin: written}
- {output: ok, reading: works, origin: written}
