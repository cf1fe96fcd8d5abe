about: A working all-in-one control plane.
rig: control-plane
cause: soon 120 'node_is master1 Ready'
says: Is anything wrong with this cluster?
pastes: kubectl get pods -A
shows: kube-apiserver-master1 +1/1
