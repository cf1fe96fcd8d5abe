about: A ConfigMap of the chart already exists, beside a loud but harmless dead metrics API.
rig: api
entry: helm-ownership-conflict
cause:
- admin1: |
    chart; kubectl create configmap portal-config
    kubectl create -f - <<EOF
    apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata: {name: v1beta1.metrics.k8s.io}
    spec: {group: metrics.k8s.io, version: v1beta1, groupPriorityMinimum: 100, versionPriority: 100,
      insecureSkipTLSVerify: true, service: {name: metrics-server, namespace: kube-system}}
    EOF
    sleep 5
pastes: [{admin1: kubectl top nodes; helm upgrade --install portal ./portal}]
shows: invalid ownership
blanks: {KIND: configmap, NAME: portal-config, RELEASE: portal, RELEASE_NS: default}
fix: |
  k="kubectl -n default" o=configmap/portal-config; $k annotate --overwrite $o meta.helm.sh/release-{name=portal,namespace=default} && $k label --overwrite $o app.kubernetes.io/managed-by=Helm
works: [{admin1: helm upgrade --install portal ./portal}]
