about: A removed metrics-server left its APIService, so no namespace can finish terminating.
rig: api
entry: apiservice-unavailable
cause: |
  kubectl create namespace shop
  create '{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1beta1.metrics.k8s.io},
    spec: {group: metrics.k8s.io, version: v1beta1, groupPriorityMinimum: 100, versionPriority: 100,
      insecureSkipTLSVerify: true, service: {name: metrics-server, namespace: kube-system}}}'
  sleep 5; kubectl delete namespace shop --wait=false
  soon 30 'kubectl get namespace shop -o yaml | grep DiscoveryFailed'
says: This namespace will not go away.
pastes: kubectl get ns
shows: Terminating
blanks: {NAMESPACE: shop, APISERVICE: v1beta1.metrics.k8s.io}
fix: kubectl get apiservice v1beta1.metrics.k8s.io -o yaml > apiservice-backup.yaml && kubectl delete apiservice v1beta1.metrics.k8s.io
works: "! kubectl get namespace shop"
