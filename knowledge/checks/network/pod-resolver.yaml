id: pod-resolver
ask: {en: 'Which name servers do the pods inherit?', zh: Pod 继承了哪些 DNS 服务器？}
run: 'sudo awk ''/^resolvConf/ {f = $2} END {print f ? f : "/etc/resolv.conf"}'' /var/lib/kubelet/config.yaml | xargs grep -e ^nameserver'
where: failing-node
collect: {needs: member}
readings:
  missing: {matches: 'resolv.conf: No such file', en: The file does not exist, zh: 文件不存在}
  loopback: {matches: ^nameserver +127\., en: One on 127.x, zh: 有 127.x 的地址}
  remote: {matches: '^nameserver +[0-9a-f]', lacks: ^nameserver +127\., en: Only other machines, zh: 只有其他机器, sound: true}
samples:
- {output: 'grep: /run/systemd/resolve/resolv.conf: No such file or directory', reading: missing, origin: 'run:grep 3.11'}
- {output: nameserver 127.0.0.53, reading: loopback, origin: written}
- {output: nameserver 192.0.2.1, reading: remote, origin: 'run:grep 3.11'}
