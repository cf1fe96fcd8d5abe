id: docker-chain
ask: {en: 'Does Docker''s iptables chain exist?', zh: Docker 的 iptables 链是否存在？}
run: sudo iptables -t nat -nL DOCKER
where: failing-node
readings:
  missing: {matches: No chain|is incompatible, en: No such chain, zh: 没有这条链, harmless: true}
  present: {matches: ^Chain DOCKER, en: 'Yes', zh: 存在, sound: true}
samples:
- {output: 'iptables: No chain/target/match by that name.', reading: missing, origin: written}
- {output: Chain DOCKER (2 references), reading: present, origin: written}
