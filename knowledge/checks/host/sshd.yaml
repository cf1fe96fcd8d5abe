id: sshd
ask: {en: 'How does sshd let people in?', zh: sshd 允许怎样登录？}
run: sudo sshd -T | grep -E '^(port|permitrootlogin|passwordauthentication|subsystem) '
where: failing-node
readings:
  other-port: {matches: '^port [0-9]', lacks: ^port 22$, en: Its port is not 22, zh: 端口不是 22, harmless: true}
  no-root-password: {matches: ^permitrootlogin (no|without|prohibit), en: No password for root, zh: root 不能用密码登录, harmless: true}
  no-passwords: {matches: ^passwordauthentication no, en: No passwords at all, zh: 禁用了密码登录, harmless: true}
  no-sftp: {matches: '^permitrootlogin ', lacks: ^subsystem sftp, en: It has no sftp subsystem, zh: 没有 sftp 子系统}
  open: {en: 'Port 22, with passwords', zh: 22 端口，允许密码, sound: true}
samples:
- output: |-
    port 2222
    subsystem sftp internal-sftp
  reading: other-port
  origin: written
- output: |-
    port 22
    permitrootlogin without-password
    subsystem sftp internal-sftp
  reading: no-root-password
  origin: written
- output: |-
    port 22
    passwordauthentication no
    subsystem sftp internal-sftp
  reading: no-passwords
  origin: written
- output: |-
    port 22
    permitrootlogin yes
  reading: no-sftp
  origin: written
- output: |-
    port 22
    permitrootlogin yes
    passwordauthentication yes
    subsystem sftp /usr/lib/openssh/sftp-server
  reading: open
  origin: run:openssh-server 10.0p1
