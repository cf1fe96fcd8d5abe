id: dns-answers
ask: {en: 'Does the node''s name server answer?', zh: 节点的 DNS 服务器是否应答？}
run: 'RES_OPTIONS=''timeout:2 attempts:1'' timeout 8 getent hosts kubesphere.io; echo "lookup: exit $?"'
where: failing-node
collect: {needs: any}
readings:
  fails: {matches: '^lookup: exit (2|124|143)', en: 'No, it finds nothing', zh: 否，解析不到, harmless: true}
  resolves: {matches: '^lookup: exit 0', en: 'Yes, with an address', zh: 是，得到了地址, sound: true}
samples:
- {output: 'lookup: exit 2', reading: fails, origin: 'run:libc-bin 2.41'}
- output: |-
    192.0.2.250     kubesphere.io
    lookup: exit 0
  reading: resolves
  origin: run:libc-bin 2.41
