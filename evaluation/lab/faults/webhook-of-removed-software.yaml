about: An admission webhook outlived the software that served it.
rig: api
entry: stale-admission-webhook
cause:
- admin1: |
    chart
    kubectl create -f - <<EOF
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: policy-guard}
    webhooks:
    - name: validate.policy.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig: {service: {name: policy-guard, namespace: policy-system}}
      rules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]
    EOF
    sleep 2
pastes: [{admin1: helm upgrade --install portal ./portal}]
shows: failed calling webhook
blanks: {KIND: validatingwebhookconfiguration, NAME: policy-guard, RELEASE: portal}
fix: [{admin1: kubectl get validatingwebhookconfiguration policy-guard -o yaml > webhook-backup.yaml && kubectl delete validatingwebhookconfiguration policy-guard}]
works: [{admin1: helm upgrade --install portal ./portal}]
