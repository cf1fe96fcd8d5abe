id: runtime-state
ask: {en: 'Is the container runtime running?', zh: 容器运行时 是否在运行？}
run: systemctl is-active containerd docker
where: failing-node
also: ^systemctl is-active (containerd|docker containerd)$
collect: {needs: runtime}
readings:
  stopped: {matches: ^(inactive|unknown)$, lacks: ^(active|activating|failed)$, en: 'No, inactive', zh: 否，inactive}
  failing: {matches: ^(activating|failed)$, en: It fails or keeps restarting, zh: 启动失败或反复重启}
  up: {matches: ^active$, lacks: ^(activating|failed)$, en: 'Yes, active', zh: 是，active, sound: true}
samples:
- output: |-
    inactive
    inactive
  reading: stopped
  origin: run:systemd 257.13
- output: |-
    activating
    inactive
  reading: failing
  origin: run:systemd 257.13
- output: |-
    active
    inactive
  reading: up
  origin: run:systemd 257.13
