id: locked-files
ask: {en: 'Is a system file immutable?', zh: 是否有系统文件被设为不可修改？}
run: sudo lsattr /etc/passwd /etc/shadow /etc/group /etc/gshadow /etc/hosts /etc/sysctl.conf
where: failing-node
readings:
  immutable: {matches: '^[-a-z]{4}i[-a-z]* /etc/', en: 'Yes, one shows i', zh: 是，有文件带 i 属性, harmless: true}
  writable: {matches: '^[-a-z]+ /etc/', lacks: '^[-a-z]{4}i[-a-z]* /etc/', en: 'No', zh: 否, sound: true}
samples:
- output: |-
    ----i---------e------- /etc/passwd
    --------------e------- /etc/hosts
  reading: immutable
  origin: written
- output: |-
    --------------e------- /etc/passwd
    --------------e------- /etc/hosts
  reading: writable
  origin: written
