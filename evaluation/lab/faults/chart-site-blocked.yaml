about: The machine cannot connect to the chart repository.
rig: api
entry: chart-repo-unreachable
pastes: helm upgrade --install -n kubesphere-system --create-namespace ks-core https://charts.kubesphere.io/main/ks-core-1.1.4.tgz --wait
shows: refused
