about: A power cut damaged etcd's log.
rig: fresh
entry: etcd-data-corrupt
cause: |
  etcd_member 1; install_etcd_unit
  for n in 1 2; do seq 20000 | with_etcd_settings etcdctl --command-timeout 60s put /key$n; done
  systemctl stop etcd
  dd if=/dev/urandom of=$(ls /var/lib/etcd/member/wal/*.wal) bs=1k seek=40 count=8 conv=notrunc
says: 断电之后 etcd 就起不来了
pastes: systemctl start etcd
shows: Job for etcd.service failed
