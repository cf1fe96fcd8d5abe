about: The chart uses batch/v1beta1, which this Kubernetes has removed.
rig: api
entry: removed-kubernetes-api
cause: |
  chart
  kubectl create cronjob report --image=busybox --schedule='0 3 * * *' --dry-run=client -o yaml | sed 's|batch/v1|&beta1|' > portal/templates/report.yaml
pastes: helm install portal ./portal
shows: no matches for kind
