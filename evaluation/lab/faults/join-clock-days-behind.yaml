about: The joining node's clock is two days behind.
rig: worker
entry: clock-skew
cause:
- node1: ready_for_join; systemctl stop chrony; date -s "$(openssl x509 -in /opt/parts/pki/ca.crt -noout -startdate | cut -d= -f2) 2 days ago"
- master1: kubectl delete node node1
says: 加节点失败
pastes: kubeadm join --config /etc/kubernetes/kubeadm-config.yaml
shows: not yet valid
fix: systemctl start chrony; chronyc waitsync 30 0 0 1; sudo chronyc makestep
works: joins
