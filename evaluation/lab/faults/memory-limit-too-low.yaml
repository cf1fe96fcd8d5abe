about: A container needs more memory than its limit.
rig: worker
entry: component-oomkilled
cause:
- master1: deployment portal 10m 24Mi 'dd if=/dev/zero of=/dev/null bs=60M count=1 && exec sleep infinity'; soon 120 'kubectl get pods | grep CrashLoop'
says: One pod restarts again and again.
pastes: [{master1: kubectl get pods}]
shows: CrashLoop|OOMKilled
blanks: {DEPLOYMENT: portal, MEMORY_LIMIT: 256Mi, POD: -l app=portal}
fix: [{master1: kubectl -n default set resources deploy/portal --limits=memory=256Mi}]
works: [{master1: sleep 10; kubectl get pods | grep -E 'portal.*1/1 +Running +0 '}]
