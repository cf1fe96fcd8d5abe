id: memory
ask: {en: 'Is available memory under 2 GB?', zh: 可用内存是否低于 2 GB？}
run: free -m
where: failing-node
also: ^free( -[a-z]+)*$
collect: {needs: any, prints: always}
readings:
  exhausted: {when: memory_available_gb < 0.2, en: Almost none, zh: 几乎用尽}
  starved: {when: memory_gb < 2.3 and memory_available_gb < 0.8, en: '2 GB in all, mostly used', zh: 总共 2 GB，大半已用}
  small: {when: memory_gb < 2.3, en: 'About 2 GB in all, or less', zh: 总共约 2 GB 或更少, harmless: true}
  low: {when: memory_available_gb < 2, en: 'Yes', zh: 是, harmless: true}
  enough: {when: memory_available_gb >= 2, en: 'No', zh: 否, sound: true}
samples:
- output: |2-
                   total        used        free      shared  buff/cache   available
    Mem: 3900 3700 60 9 140 70
    Swap: 0 0 0
  reading: [exhausted, low]
  origin: written
- output: |2-
                   total        used        free      shared  buff/cache   available
    Mem: 1963 1300 90 9 573 480
    Swap: 0 0 0
  reading: [starved, small, low]
  origin: written
- output: |2-
                   total        used        free      shared  buff/cache   available
    Mem: 1963 300 1290 9 373 1580
    Swap: 0 0 0
  reading: [small, low]
  origin: written
- output: |2-
                   total        used        free      shared  buff/cache   available
    Mem: 3900 2300 900 9 700 1400
    Swap: 0 0 0
  reading: low
  origin: written
- output: |2-
                   total        used        free      shared  buff/cache   available
    Mem:            7948         148        7627           0         258        7799
    Swap:              0           0           0
  reading: enough
  origin: run:procps 4.0.4
