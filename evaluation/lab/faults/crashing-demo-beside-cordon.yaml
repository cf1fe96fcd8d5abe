about: The only worker is cordoned, beside a loud but harmless demo pod that has always crashed.
rig: worker
entry: node-cordoned
cause:
- master1: |
    pod demo node1 'echo "FATAL: cannot connect to database"; exit 1'; soon 90 'pod_is demo CrashLoop'
    kubectl cordon node1; deployment portal 10m 32Mi; soon 60 'event FailedScheduling'
says: The portal never starts.
pastes: [{master1: kubectl get pods}]
shows: Pending
fix: [{master1: kubectl uncordon node1}]
works: [{master1: available portal}]
