about: /etc/cni/net.d is empty.
rig: worker
entry: cni-not-initialized
stand_in: the network plugin
cause:
- node1: mv /etc/cni/net.d/10-bridge.conflist /opt
- master1: soon 120 'node_is node1 NotReady'
says: the node is NotReady
pastes: [{master1: kubectl get nodes}]
shows: NotReady
fix: mv /opt/10-bridge.conflist /etc/cni/net.d
works: [{master1: node_is node1 Ready}]
