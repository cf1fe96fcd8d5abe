about: Three etcd members, with a network that drops out for seconds at a time.
rig: fresh
entry: etcd-slow-or-unstable
cause:
- master2: etcd_member 1 2 3; start_plain_etcd
- master3: etcd_member 1 2 3; start_plain_etcd
- node1: etcd_member 1 2 3; install_etcd_unit
- site: |
    daemon flaps sh -c 'while :; do for n in master2 master3 node1; do ip link set $n nomaster; sleep 12; ip link set $n master switch; sleep 4; done; done'
- node1: soon 120 '[ $(journalctl -u etcd | grep -cE "(elected|changed) leader") -ge 4 ]'
says: Requests to etcd fail now and then.
pastes: journalctl -u etcd -n 25 --no-pager
shows: etcd\[
