id: cri-plugin
ask: {en: 'Does containerd serve the CRI?', zh: containerd 是否提供 CRI？}
run: sudo ctr --connect-timeout 3s plugins ls | grep -E '^TYPE|cri'
where: failing-node
skip_when: runtime == docker
collect: {needs: containerd}
readings:
  unavailable: {matches: ^TYPE +ID, lacks: grpc\.v1 +cri .* ok, en: No cri line says ok, zh: 没有状态为 ok 的 cri 行}
  no-daemon: {matches: failed to dial|cannot access socket, en: It fails to dial, zh: 连不上 containerd}
  ok: {matches: grpc\.v1 +cri .* ok, en: 'Yes, cri is ok', zh: 是，cri 为 ok, sound: true}
samples:
- output: TYPE                                   ID                       PLATFORMS      STATUS
  reading: unavailable
  origin: run:containerd 1.7.24
- output: 'ctr: failed to dial "/run/containerd/containerd.sock": context deadline exceeded: connection error: desc = "transport: error while dialing: dial unix:///run/containerd/containerd.sock: timeout"'
  reading: no-daemon
  origin: run:containerd 1.7.24
- output: |-
    TYPE                                   ID                       PLATFORMS      STATUS
    io.containerd.grpc.v1                  cri                      linux/amd64    ok
  reading: ok
  origin: run:containerd 1.7.24
