about: The disk under etcd takes seconds to sync.
rig: fresh
entry: etcd-slow-or-unstable
cause:
- node1: etcd_member 1; install_etcd_unit; sync
- qemu: block_set_io_throttle disk 0 0 0 0 0 2
- node1: |
    systemd-run -u writer -p EnvironmentFile=/etc/etcd.env sh -c 'while sleep 3; do /usr/local/bin/etcdctl put /lease renewed; done'
    soon 100 'logged etcd "slow fdatasync"'
says: Everything is sluggish.
pastes: set -a; . /etc/etcd.env; time etcdctl put /test 1
shows: real
fix: [{qemu: block_set_io_throttle disk 0 0 0 0 0 0}]
works: timeout 1 dd if=/dev/zero of=/var/lib/probe bs=4k count=4 oflag=dsync
