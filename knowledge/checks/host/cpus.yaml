id: cpus
ask: {en: 'How many CPUs has the node?', zh: 节点有几个 CPU？}
run: nproc
where: failing-node
collect: {needs: any, prints: always}
readings:
  one: {matches: ^1$, en: One, zh: 1 个}
  several: {matches: '^([2-9]|[1-9][0-9]{1,2})$', en: Two or more, zh: 2 个或更多, sound: true}
samples:
- {output: '1', reading: one, origin: written}
- {output: '2', reading: several, origin: 'run:coreutils 9.7'}
