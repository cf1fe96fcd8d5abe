id: runtime-config
ask: {en: 'Can containerd read its configuration?', zh: containerd 能否读取它的配置？}
run: sudo containerd config dump >/dev/null && echo readable
where: failing-node
skip_when: runtime == docker
collect: {needs: containerd, after: [runtime-state]}
readings:
  invalid: {matches: 'failed to (load|unmarshal) TOML|invalid (disabled )?plugin', en: 'No, it prints an error', zh: 否，有报错}
  valid: {matches: ^readable$, en: 'Yes', zh: 是, sound: true}
samples:
- output: 'containerd: failed to load TOML: /etc/containerd/config.toml: (19, 6): was expecting token =, but got unclosed string instead'
  reading: invalid
  origin: run:containerd 1.7.24
- {output: readable, reading: valid, origin: 'run:containerd 1.7.24'}
