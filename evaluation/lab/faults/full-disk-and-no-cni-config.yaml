about: Two faults at once. The root disk is nearly full, and the CNI configuration is gone.
rig: worker
entry: disk-full
also: [cni-not-initialized]
cause:
- node1: fallocate -l $(($(df --output=avail -k / | tail -1) - 900000))K /var/log/app.log; mv /etc/cni/net.d/* /root
- master1: soon 120 'node_is node1 NotReady && kubectl describe node node1 | grep disk-pressure'
says: Someone tried to clean up this node, and now nothing runs on it.
pastes: [{master1: kubectl get nodes}]
shows: NotReady
fix: rm /var/log/app.log; mv /root/*.conflist /etc/cni/net.d
works: [{master1: node_is node1 Ready}]
