about: /opt/cni/bin is empty.
rig: worker
entry: cni-plugin-binaries-missing
cause:
- node1: rm /opt/cni/bin/*
- master1: pod portal node1; soon 90 'event FailedCreatePodSandBox'
says: My pod never starts.
pastes: [{master1: kubectl get pods}]
shows: ContainerCreating
blanks: {POD: portal}
fix: cp /opt/parts/cni/* /opt/cni/bin
works: [{master1: pod_is portal Running}]
