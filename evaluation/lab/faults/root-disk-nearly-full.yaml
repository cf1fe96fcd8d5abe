about: A log has filled the root disk, so the node has disk pressure.
rig: worker
entry: disk-full
cause:
- node1: fallocate -l $(($(df --output=avail -k / | tail -1) - 900000))K /var/log/app.log
- master1: soon 120 'kubectl describe node node1 | grep disk-pressure'; deployment portal 10m 32Mi; soon 60 'event FailedScheduling'
says: my pods stay Pending
pastes: [{master1: kubectl get pods}]
shows: Pending
fix: rm /var/log/app.log
works: [{master1: available portal}]
