id: ssh-key
ask: {en: 'Can the key be read without a passphrase?', zh: 不输入口令能否读取该私钥？}
run: ssh-keygen -y -P '' -f ${KEY_FILE} | cut -c1-20
where: kk-host
methods: [kubekey-3, kubekey-4]
readings:
  locked: {matches: incorrect passphrase, en: It needs a passphrase, zh: 需要口令}
  unusable: {matches: No such file|invalid format|error in libcrypto, en: 'Missing, or not a key', zh: 不存在或不是私钥}
  usable: {matches: ^(ssh|ecdsa)-, en: It prints ssh-… or ecdsa-…, zh: 输出 ssh-… 或 ecdsa-…, sound: true}
samples:
- {output: 'Load key "/root/.ssh/id_rsa": incorrect passphrase supplied to decrypt private key', reading: locked, origin: written}
- {output: '/root/.ssh/id_rsa: No such file or directory', reading: unusable, origin: written}
- {output: ssh-ed25519 AAAAC3Nz, reading: usable, origin: written}
