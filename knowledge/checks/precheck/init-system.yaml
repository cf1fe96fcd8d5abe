id: init-system
ask: {en: 'Is systemd the first process?', zh: 1 号进程是否是 systemd？}
run: ps -p 1 -o comm=
where: failing-node
readings:
  other: {en: 'No, something else', zh: 否，是其他程序}
  systemd: {matches: ^systemd$, en: 'Yes, systemd', zh: 是，systemd, sound: true}
samples:
- {output: bash, reading: other, origin: written}
- {output: systemd, reading: systemd, origin: written}
