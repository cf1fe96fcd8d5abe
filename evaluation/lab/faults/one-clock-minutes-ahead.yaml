about: One worker has no time service, and its clock is 20 minutes ahead.
rig: worker
entry: clock-skew
cause:
- node1: systemctl disable --now chrony; date -s '20 minutes'
- master1: pod portal node1 '' $REGISTRY/portal:2.4; soon 90 'pod_is portal Running'
says: Why do the events look like this?
pastes: [{master1: kubectl get events}]
shows: <invalid>
fix: systemctl start chrony; chronyc waitsync 30 0 0 1; sudo chronyc makestep
works: chronyc -h 127.0.0.1 waitsync 1 1
