id: memory
ask: {en: "Is available memory under 2 GB?", zh: 可用内存是否低于 2 GB？}
run: free -m
where: failing-node
also: '^free( -[a-z]+)*$'
readings:
  low: {when: memory_available_gb < 2, en: "Yes", zh: 是}
  enough: {when: memory_available_gb >= 2, en: "No", zh: 否, sound: true}
samples:
- {output: "Mem:  1963  1300  90  9  573  480", reading: low, origin: written}
- {output: "Mem:  15884  1200  12000  9  2684  14100", reading: enough, origin: written}
