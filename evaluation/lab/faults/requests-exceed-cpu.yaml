about: A pod asks for more CPU than the node has left.
rig: worker
entry: insufficient-cpu
cause: [{master1: deployment portal 1800m 64Mi; soon 60 'event FailedScheduling'}]
says: pod 一直 Pending
pastes: [{master1: kubectl get pods}]
shows: Pending
fix: [{master1: kubectl set resources deployment portal --requests=cpu=100m}]
works: [{master1: available portal}]
