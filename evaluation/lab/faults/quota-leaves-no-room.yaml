about: The namespace's quota is below a pod's request.
rig: api
entry: quota-rejects-pods
cause: kubectl create quota team --hard=requests.cpu=100m; soon 90 'kubectl get quota team | grep 0/100m'; deployment portal 500m 64Mi; soon 30 'event FailedCreate'
says: The deployment exists, but it has no pods.
pastes: kubectl get deploy,pods
shows: 0/1
blanks: {DEPLOYMENT: portal}
