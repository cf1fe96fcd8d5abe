about: Three etcd members, with a network that drops out for seconds at a time.
rig: control-plane
entry: etcd-slow-or-unstable
cause:
- master1: with_etcd_settings etcdctl --command-timeout 30s member add etcd-master2 --peer-urls https://192.0.2.12:2380
- master2: write_etcd_settings 1 2; sed -i s/=new/=existing/ /etc/etcd.env; daemon etcd sh -c 'set -a; . /etc/etcd.env; exec etcd'
- master1: soon 120 'with_etcd_settings etcdctl member add etcd-master3 --peer-urls https://192.0.2.13:2380'
- master3: |
    write_etcd_settings 1 2 3; sed -i s/=new/=existing/ /etc/etcd.env; daemon etcd sh -c 'set -a; . /etc/etcd.env; exec etcd'
    soon 120 'with_etcd_settings etcdctl endpoint health'
- site: |
    daemon flaps sh -c 'while :; do for n in 1 2 3; do ip link set master$n nomaster; sleep 12; ip link set master$n master switch; sleep 6; done; done'
- master1: soon 240 '[ $(journalctl -u etcd | grep -c "elected leader") -ge 3 ]'
says: kubectl fails now and then.
pastes: kubectl get pods -n kube-system; journalctl -u etcd -n 15 --no-pager
shows: etcd\[
