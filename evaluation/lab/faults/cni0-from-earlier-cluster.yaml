about: cni0 still has an earlier cluster's address.
rig: worker
entry: stale-cni-config
stand_in: the network plugin
cause:
- node1: ip address flush dev cni0; ip address add 10.244.0.1/24 dev cni0
- master1: pod portal node1; soon 90 'event FailedCreatePodSandBox'
says: pod 一直 ContainerCreating
pastes: [{master1: kubectl describe pod portal}]
shows: already has an IP address
blanks: {POD: portal}
fix: sudo ip link delete cni0
works: [{master1: pod_is portal Running}]
