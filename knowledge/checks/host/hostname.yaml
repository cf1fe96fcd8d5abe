id: hostname
ask: {en: 'Is the host name a valid node name?', zh: 主机名是否是合法的节点名？}
run: uname -n
where: failing-node
also: ^hostname$
collect: {needs: any}
readings:
  invalid: {matches: '^[a-z0-9.-]*[_@+][a-z0-9._-]*$', en: It has _ or another sign, zh: 含有下划线等符号}
  localhost: {matches: ^localhost(\.|$), en: It is localhost, zh: 是 localhost, harmless: true}
  valid: {matches: '^[a-z0-9][a-z0-9.-]*$', unless: ^localhost(\.|$), en: 'Yes', zh: 是, sound: true}
samples:
- {output: k8s_master, reading: invalid, origin: written}
- {output: localhost, reading: localhost, origin: 'run:coreutils 9.7'}
- {output: node1, reading: valid, origin: 'run:coreutils 9.7'}
