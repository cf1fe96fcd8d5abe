id: memory
ask: {en: 'How much memory is available?', zh: 可用内存有多少？}
run: free -m
where: failing-node
also: ^free( -[a-z]+)*$
collect: {needs: any, prints: always}
readings:
  exhausted: {when: memory_available_gb < 0.2, en: Almost none, zh: 几乎用尽}
  small: {when: memory_gb < 2.3, en: 'About 2 GB in all, or less', zh: 总共约 2 GB 或更少, harmless: true}
  low: {when: memory_available_gb < 2, en: Under 2 GB available, zh: 可用不足 2 GB, harmless: true}
  enough: {when: memory_available_gb >= 2, en: 2 GB or more available, zh: 可用 2 GB 以上, sound: true}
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
    Mem: 15884 1200 12000 9 2684 14100
    Swap: 0 0 0
  reading: enough
  origin: written
