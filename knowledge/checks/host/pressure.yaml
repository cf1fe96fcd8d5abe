id: pressure
ask: {en: 'Is the node waiting for its CPU or disk?', zh: 节点是否在等待 CPU 或磁盘？}
run: vmstat 1 3 | awk 'END {print "idle", $15, "iowait", $16, "stolen", $17}'
where: failing-node
readings:
  disk: {matches: 'iowait ([3-9][0-9]|100)', en: iowait is 30 or more, zh: iowait 不低于 30, harmless: true}
  stolen: {matches: 'stolen [2-9][0-9]', en: stolen is 20 or more, zh: stolen 不低于 20, harmless: true}
  busy: {matches: '^idle [0-9] ', en: idle is under 10, zh: idle 低于 10, harmless: true}
  calm: {matches: '^idle [0-9]{2,3} iowait [12]?[0-9] stolen 1?[0-9]$', en: None of these, zh: 都不是, sound: true}
samples:
- {output: idle 20 iowait 61 stolen 0, reading: disk, origin: written}
- {output: idle 20 iowait 1 stolen 44, reading: stolen, origin: written}
- {output: idle 2 iowait 1 stolen 0, reading: busy, origin: written}
- {output: idle 99 iowait 0 stolen 0, reading: calm, origin: 'run:procps 4.0.4'}
