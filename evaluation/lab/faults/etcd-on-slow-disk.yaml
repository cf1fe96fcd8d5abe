about: The disk under etcd takes about a second for each write.
rig: control-plane
entry: etcd-slow-or-unstable
cause:
- master1: sync
- qemu: block_set_io_throttle disk 0 0 0 0 0 2
- master1: soon 200 'logged etcd "slow fdatasync"'; sleep 45
says: Everything is sluggish.
pastes: kubectl get pods -A
shows: NAMESPACE|timed out|Timeout
fix: [{qemu: block_set_io_throttle disk 0 0 0 0 0 0}]
works: with_etcd_settings etcdctl --command-timeout 400ms put /probe 1
