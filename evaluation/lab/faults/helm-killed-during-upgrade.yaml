about: Helm was killed in the middle of an upgrade.
rig: api
entry: helm-release-stuck
cause:
- admin1: |
    chart; helm install portal ./portal
    sed -i s/busybox:1.37/portal:2.4/ portal/templates/deployment.yaml
    kubectl create job migrate --image=$REGISTRY/busybox:1.37 --dry-run=client -o json -- sleep 40 | jq 'del(.status)' > portal/templates/job.yaml
    timeout -s KILL 8 helm upgrade portal ./portal --wait --wait-for-jobs || rm portal/templates/job.yaml
says: My SSH session dropped, and now I get this.
pastes: [{admin1: helm upgrade --install portal ./portal}]
shows: another operation
blanks: {RELEASE: portal, REVISION: "1"}
fix: [{admin1: helm -n default rollback portal 1}]
works: [{admin1: helm upgrade --install portal ./portal}]
