id: cpu-level
ask: {en: 'Does the CPU offer SSE 4.2?', zh: CPU 是否支持 SSE 4.2？}
run: grep -m1 -o sse4_2 /proc/cpuinfo
where: failing-node
skip_when: arch == arm64
readings:
  lacking: {empty: true, en: 'No, it prints nothing', zh: 否，没有输出, harmless: true}
  present: {matches: ^sse4_2, en: 'Yes', zh: 是, sound: true}
samples:
- {output: '', reading: lacking, origin: written}
- {output: sse4_2, reading: present, origin: written}
