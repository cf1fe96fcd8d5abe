id: etcd-health
ask: {en: 'Is etcd healthy?', zh: etcd 是否健康？}
# KubeKey's etcd is a service with /etc/etcd.env. kubeadm's is a pod with a plain port for this.
run: sudo sh -c '[ -f /etc/etcd.env ] && . /etc/etcd.env && set -- --cacert $ETCD_TRUSTED_CA_FILE --cert $ETCD_CERT_FILE --key $ETCD_KEY_FILE; curl -sS -m 8 --noproxy \* "$@" ${ETCD_ADVERTISE_CLIENT_URLS:-127.0.0.1:2381}/health'
where: etcd-node
collect: {needs: etcd}
readings:
  no-space: {matches: NOSPACE, en: 'An alarm: NOSPACE', zh: 告警：NOSPACE}
  unhealthy: {matches: '"health": ?"false"', en: health is false, zh: health 为 false}
  down: {matches: '^curl: \((7|28)\)', en: It does not answer, zh: 没有应答}
  certificate: {matches: '^curl: \((51|60)\)', en: A certificate problem, zh: 证书有问题}
  healthy: {matches: '"health": ?"true"', en: health is true, zh: health 为 true, sound: true}
samples:
- {output: '{"health":"false","reason":"ALARM NOSPACE"}', reading: [no-space, unhealthy], origin: written}
- {output: '{"health":"false","reason":"RAFT NO LEADER"}', reading: unhealthy, origin: written}
- output: 'curl: (7) Failed to connect to 127.0.0.1 port 2379 after 1 ms: Could not connect to server'
  reading: down
  origin: run:etcd-server 3.5.16
- output: 'curl: (60) SSL certificate problem: unable to get local issuer certificate'
  reading: certificate
  origin: written
- {output: '{"health":"true","reason":""}', reading: healthy, origin: 'run:etcd-server 3.5.16'}
