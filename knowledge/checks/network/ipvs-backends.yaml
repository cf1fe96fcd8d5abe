id: ipvs-backends
ask: {en: 'Has the API''s service IP any backends?', zh: API 的 Service IP 是否有后端？}
run: sudo ipvsadm -Ln -t ${SERVICE_IP}:443
where: failing-node
readings:
  none: {matches: '^TCP +[0-9.]+:443 ', when: ipvs_backends == 0, en: 'No', zh: 否}
  some: {when: ipvs_backends >= 1, en: 'Yes', zh: 是, sound: true}
samples:
- output: |-
    Prot LocalAddress:Port Scheduler Flags
      -> RemoteAddress:Port Forward Weight ActiveConn InActConn
    TCP  10.233.0.1:443 rr
  reading: none
  origin: written
- output: |-
    Prot LocalAddress:Port Scheduler Flags
      -> RemoteAddress:Port Forward Weight ActiveConn InActConn
    TCP  10.233.0.1:443 rr
      -> 192.0.2.11:6443 Masq 1 3 0
  reading: some
  origin: written
