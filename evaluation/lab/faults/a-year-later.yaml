about: More than a year has passed, and nothing renewed the certificates.
rig: control-plane
entry: cluster-certs-expired
cause: systemctl stop chrony; date -s '370 days'; sleep 15
says: The cluster suddenly stopped working.
pastes: kubectl get nodes
shows: expired
