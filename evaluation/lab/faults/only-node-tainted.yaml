about: The only node that could run pods has the control plane's taint.
rig: worker
entry: untolerated-taint
cause:
- master1: kubectl taint node node1 node-role.kubernetes.io/control-plane:NoSchedule; deployment portal 10m 32Mi; soon 60 'event FailedScheduling'
says: my pods stay Pending
pastes: [{master1: kubectl get pods}]
shows: Pending
blanks: {TAINT_KEY: node-role.kubernetes.io/control-plane}
fix: [{master1: "kubectl taint node node1 node-role.kubernetes.io/control-plane:NoSchedule-"}]
works: [{master1: available portal}]
