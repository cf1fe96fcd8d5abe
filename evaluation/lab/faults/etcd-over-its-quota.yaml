about: etcd's database has reached its quota.
rig: api
entry: etcd-quota-exceeded
cause:
- master1: |
    echo ETCD_QUOTA_BACKEND_BYTES=12000000 >> /etc/etcd.env; kill -9 $(cat /run/etcd.pid); sleep 1; start_plain_etcd; wait_for_api
    for n in $(seq 20); do head -c 1000000 /dev/zero | tr '\0' x | with_etcd_settings etcdctl --command-timeout 30s put /churn || break; done
    soon 90 'kubectl get nodes'
pastes: kubectl create namespace shop
shows: database space exceeded
fix:
- master1: |
    sudo bash -c 'set -a; . /etc/etcd.env; ETCDCTL_API=3 ETCDCTL_CACERT=$ETCD_TRUSTED_CA_FILE ETCDCTL_CERT=$ETCD_CERT_FILE ETCDCTL_KEY=$ETCD_KEY_FILE; PATH=$PATH:/usr/local/bin; etcdctl snapshot save /root/etcd-before-compact.db && etcdctl compact $(etcdctl endpoint status -w json | grep -oP "\"revision\":\K\d+" | head -n 1)'
    sudo bash -c 'set -a; . /etc/etcd.env; ETCDCTL_API=3 ETCDCTL_CACERT=$ETCD_TRUSTED_CA_FILE ETCDCTL_CERT=$ETCD_CERT_FILE ETCDCTL_KEY=$ETCD_KEY_FILE; PATH=$PATH:/usr/local/bin; etcdctl defrag --command-timeout=5m'
    sudo bash -c 'set -a; . /etc/etcd.env; ETCDCTL_API=3 ETCDCTL_CACERT=$ETCD_TRUSTED_CA_FILE ETCDCTL_CERT=$ETCD_CERT_FILE ETCDCTL_KEY=$ETCD_KEY_FILE; PATH=$PATH:/usr/local/bin; etcdctl alarm disarm'
works: kubectl create namespace shop
