about: A power cut damaged etcd's log, so the API server is down.
rig: control-plane
entry: etcd-data-corrupt
cause: |
  systemctl kill -s KILL etcd; systemctl stop etcd
  dd if=/dev/urandom of=$(ls /var/lib/etcd/member/wal/*.wal | tail -1) bs=1k seek=40 count=8 conv=notrunc
  systemctl start etcd || stop_process kube-apiserver
says: 断电之后集群就连不上了
pastes: kubectl get nodes
shows: refused|timeout|EOF|reset
