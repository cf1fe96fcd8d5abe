about: resolv.conf names a server that does not answer.
rig: api
entry: node-dns-failure
cause: echo 'nameserver 192.0.2.250' > /etc/resolv.conf
says: 安装 ks-core 报错
pastes: helm upgrade --install -n kubesphere-system --create-namespace ks-core https://charts.kubesphere.io/main/ks-core-1.1.4.tgz --wait
shows: lookup
fix: echo 'nameserver 192.0.2.1' > /etc/resolv.conf
works: getent hosts charts.kubesphere.io
