about: resolv.conf names a server that does not answer.
rig: kubekey
entry: node-dns-failure
cause: use_kk 3; echo 'nameserver 192.0.2.250' > /etc/resolv.conf
pastes: ./kk create cluster -f config-sample.yaml -y
shows: Could not resolve
fix: echo 'nameserver 192.0.2.1' > /etc/resolv.conf
works: getent hosts dl.k8s.io
