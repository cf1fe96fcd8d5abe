id: kubelet-state
ask: {en: 'Is the kubelet running?', zh: kubelet 是否在运行？}
run: systemctl is-active kubelet; curl -sS -m 5 --noproxy '*' 127.0.0.1:10248/healthz
where: failing-node
also: ^systemctl (is-active|status) kubelet(.service)?( -l)?$
collect: {needs: member, telling: '^(inactive|activating|failed)$|^curl: '}
readings:
  stopped: {matches: '^(inactive|unknown)$|Active: inactive', en: 'No, inactive', zh: 否，inactive}
  down:
    matches: '^(activating|failed)$|Active: (activating|failed)|^curl: \(7\)'
    lacks: ^(inactive|unknown)$
    en: It fails or keeps restarting
    zh: 启动失败或反复重启
  up: {matches: '^active$|Active: active', lacks: '^curl: ', en: 'Yes, active and ok', zh: 是，active 且输出 ok, sound: true}
samples:
- output: |-
    inactive
    curl: (7) Failed to connect to 127.0.0.1 port 10248 after 29 ms: Could not connect to server
  reading: stopped
  origin: run:systemd 257.13
- output: |-
    activating
    curl: (7) Failed to connect to 127.0.0.1 port 10248: Connection refused
  reading: down
  origin: written
- output: |-
    active
    ok
  reading: up
  origin: written
