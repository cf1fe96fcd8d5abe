about: conntrack and socat are not installed.
rig: kubekey
entry: required-tools-missing
cause: use_kk 3; mkdir /opt/removed; mv /usr/sbin/conntrack /usr/bin/socat* /opt/removed
says: kk stops here
pastes: ./kk create cluster -f config-sample.yaml -y
shows: conntrack is required
fix: mv /opt/removed/conntrack /usr/sbin; mv /opt/removed/socat* /usr/bin
works: kk3_gets_through
