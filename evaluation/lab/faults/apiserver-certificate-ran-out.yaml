about: The API server's certificate has passed its last day.
rig: api
entry: cluster-certs-expired
stand_in: kubeadm for KubeKey
cause:
- master1: |
    sed 's/^clusterName.*/&\ncertificateValidityPeriod: 20s/' $CONFIG > /tmp/short.yaml
    kubeadm certs renew apiserver --config /tmp/short.yaml; restart_apiserver; sleep 20
says: The cluster suddenly stopped working.
pastes: kubectl get nodes
shows: expired
fix: [{master1: kubeadm certs renew all --config $CONFIG; restart_apiserver}]
works: kubectl get namespaces
