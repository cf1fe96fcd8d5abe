id: system
ask: {en: 'Which system is it?', zh: 是什么操作系统？}
run: grep PRETTY_NAME /etc/os-release; uname -srm
where: failing-node
collect: {needs: any, prints: always}
readings:
  old-kernel: {matches: '^Linux ([23]\.|4\.([0-9]|1[0-7])\.)', en: A kernel before 4.18, zh: 内核低于 4.18, harmless: true}
  recent: {matches: '^Linux (4\.(1[89]|20)|[5-9]\.)', en: A recent kernel, zh: 内核较新, sound: true}
samples:
- output: |-
    PRETTY_NAME="CentOS Linux 7 (Core)"
    Linux 3.10.0-1160.el7.x86_64 x86_64
  reading: old-kernel
  origin: written
- output: |-
    PRETTY_NAME="Debian GNU/Linux 13 (trixie)"
    Linux 6.12.122+deb13-cloud-amd64 x86_64
  reading: recent
  origin: run:coreutils 9.7
