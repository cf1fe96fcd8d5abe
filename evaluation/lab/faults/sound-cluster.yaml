about: Two working workers whose pods reach each other, the API and DNS.
rig: cluster
cause:
- master1: |
    soon 60 reaches_api
    soon 60 'kubectl exec web-node1 -- curl -sf -m 5 $(pod_address web-node2)/report'
    soon 60 'kubectl exec web-node2 -- getent hosts kubernetes.default'
says: 帮忙看看集群有没有问题
pastes:
- master1: kubectl get nodes; kubectl get pods -A -o wide
shows: node2 +Ready
