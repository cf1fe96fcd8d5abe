about: The etcd service of an all-in-one node was stopped and disabled.
rig: control-plane
entry: etcd-stopped
cause: systemctl disable --now etcd; sleep 20
says: kubectl stopped working after maintenance
pastes: kubectl get nodes --request-timeout=15s
shows: (?i)timeout|deadline|unable
fix: sudo systemctl enable --now --no-block etcd
works: kubectl get nodes --request-timeout=10s
