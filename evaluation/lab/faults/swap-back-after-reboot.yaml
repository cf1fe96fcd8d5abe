about: Swap came back, and the kubelet restarted.
rig: worker
entry: swap-enabled
cause:
- node1: fallocate -l 1G /swapfile; chmod 600 /swapfile; mkswap /swapfile; swapon /swapfile; restart_kubelet
- master1: soon 120 'node_is node1 NotReady'
says: After a reboot one node does not come back.
pastes: [{master1: kubectl get nodes}]
shows: NotReady
fix: sudo swapoff -a && sudo systemctl restart kubelet
works: [{master1: node_is node1 Ready}]
