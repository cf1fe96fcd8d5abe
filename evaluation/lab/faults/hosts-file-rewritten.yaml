about: cloud-init rewrote /etc/hosts, and lb.kubesphere.local is gone.
rig: api
entry: control-plane-name-unresolved
cause: printf '%s\n' "127.0.1.1 $NAME" '127.0.0.1 localhost' > /etc/hosts
says: It worked until I rebooted.
pastes: kubectl get pods -A
shows: lb.kubesphere.local
fix: echo '192.0.2.11  lb.kubesphere.local' >> /etc/hosts
works: kubectl get namespaces
