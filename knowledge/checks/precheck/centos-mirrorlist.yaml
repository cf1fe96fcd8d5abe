id: centos-mirrorlist
ask: {en: 'Does a repository still use mirrorlist.centos.org?', zh: 是否仍有软件源使用 mirrorlist.centos.org？}
run: grep -l '^mirrorlist=.*mirrorlist.centos.org' /etc/yum.repos.d/*.repo
where: failing-node
readings:
  retired: {matches: ^/etc/yum\.repos\.d/, en: 'Yes, it lists a file', zh: 是，列出了文件, harmless: true}
  none: {empty: true, en: 'No, it prints nothing', zh: 否，没有输出, sound: true}
samples:
- {output: /etc/yum.repos.d/CentOS-Base.repo, reading: retired, origin: written}
- {output: '', reading: none, origin: written}
