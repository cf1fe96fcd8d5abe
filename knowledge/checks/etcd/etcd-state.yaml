id: etcd-state
ask: {en: 'Is etcd running?', zh: etcd 是否在运行？}
run: systemctl is-active etcd
where: etcd-node
also: ^systemctl is-active etcd.service$
collect: {needs: etcd-unit}
methods: [kubekey-3, kubekey-4]
readings:
  stopped: {matches: ^(inactive|unknown)$, lacks: ^(active|activating|failed)$, en: 'No, inactive', zh: 否，inactive}
  failing: {matches: ^(activating|failed)$, en: It fails or keeps restarting, zh: 启动失败或反复重启}
  up: {matches: ^active$, lacks: ^(activating|failed)$, en: 'Yes, active', zh: 是，active, sound: true}
samples:
- {output: inactive, reading: stopped, origin: 'run:systemd 257.13'}
- {output: activating, reading: failing, origin: written}
- {output: active, reading: up, origin: 'run:systemd 257.13'}
