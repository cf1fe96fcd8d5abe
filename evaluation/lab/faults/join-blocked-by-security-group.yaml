about: A security group drops port 6443 between the nodes.
rig: worker
entry: firewall-blocks-cluster-ports
cause:
- node1: ready_for_join
- site: cloud_firewall 'ip saddr 192.0.2.21 tcp dport 6443 drop'
- master1: kubectl delete node node1
says: join hangs and then fails, but ping works
pastes: kubeadm join --config /etc/kubernetes/kubeadm-config.yaml
shows: error execution phase
fix: [{site: nft delete table bridge cloud}]
works: joins
