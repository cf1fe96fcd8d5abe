id: etcd-disk
ask: {en: 'How long does etcd wait for its disk?', zh: etcd 等待磁盘的时间有多长？}
# KubeKey's etcd is a service with /etc/etcd.env. kubeadm's is a pod with a plain port for this.
run: 'sudo sh -c ''[ -f /etc/etcd.env ] && . /etc/etcd.env && set -- --cacert $ETCD_TRUSTED_CA_FILE --cert $ETCD_CERT_FILE --key $ETCD_KEY_FILE; curl -sS -m 8 --noproxy \* "$@" ${ETCD_ADVERTISE_CLIENT_URLS:-127.0.0.1:2381}/metrics'' 2>&1 | awk ''/^etcd_disk_wal_fsync.*_sum/ {s = $2} /^etcd_disk_wal_fsync.*_count/ {printf "mean fsync: %d ms\n", 1000 * s / $2}'''
where: etcd-node
collect: {needs: etcd}
readings:
  very-slow: {matches: '^mean fsync: [0-9]{3,} ms', en: 100 ms or more, zh: 100 毫秒以上}
  slow: {matches: '^mean fsync: [2-9][0-9] ms', en: 20 to 99 ms, zh: 20 到 99 毫秒, harmless: true}
  fast: {matches: '^mean fsync: 1?[0-9] ms', en: Under 20 ms, zh: 低于 20 毫秒, sound: true}
samples:
- {output: 'mean fsync: 240 ms', reading: very-slow, origin: written}
- {output: 'mean fsync: 25 ms', reading: slow, origin: 'run:etcd-server 3.5.16'}
- {output: 'mean fsync: 2 ms', reading: fast, origin: written}
