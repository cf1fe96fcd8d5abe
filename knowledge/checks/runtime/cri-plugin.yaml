id: cri-plugin
ask: {en: 'Does containerd serve the CRI?', zh: containerd 是否提供 CRI？}
run: sudo ctr --connect-timeout 3s plugins ls | grep -E '^TYPE|cri'
where: failing-node
skip_when: runtime == docker
collect: {needs: containerd}
readings:
  unavailable: {matches: ^TYPE +ID, lacks: grpc\.v1 +cri .* ok, en: No cri line says ok, zh: 没有状态为 ok 的 cri 行}
  ok: {matches: grpc\.v1 +cri .* ok, en: 'Yes, cri is ok', zh: 是，cri 为 ok, sound: true}
samples:
- {output: TYPE ID PLATFORMS STATUS, reading: unavailable, origin: written}
- output: |-
    TYPE ID PLATFORMS STATUS
    io.containerd.grpc.v1 cri linux/amd64 ok
  reading: ok
  origin: written
