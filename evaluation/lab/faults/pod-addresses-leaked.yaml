about: Addresses of pods that are long gone fill the node's pod range.
rig: worker
entry: pod-addresses-exhausted
stand_in: the network plugin
cause:
- node1: for n in $(seq 2 254); do f=/var/lib/cni/networks/cbr0/10.233.64.$n; [ -e $f ] || printf 'gone%s\r\neth0' $n > $f; done
- master1: pod portal node1; soon 90 'event FailedCreatePodSandBox'
says: 新的 pod 起不来，老的没事
pastes: [{master1: kubectl get pods}]
shows: ContainerCreating
blanks: {POD: portal}
fix: sudo mv /var/lib/cni/networks /var/lib/cni/networks.old
works: [{master1: pod_is portal Running}]
