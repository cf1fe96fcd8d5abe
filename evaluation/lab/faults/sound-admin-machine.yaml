about: A machine with kubectl and Helm, and a control plane that answers it.
rig: api
cause: chart; helm install portal ./portal; kubectl scale deployment portal --replicas=0
says: Does this look right?
pastes: helm list -A; kubectl get sc
shows: deployed
