about: Pod Security admission rejects the chart's pods.
rig: api
entry: pod-security-rejects-pods
cause: kubectl label namespace default pod-security.kubernetes.io/enforce=restricted; chart
says: helm 安装超时
pastes: helm install portal ./portal --wait --timeout 10s 2>&1 | tail -n 1
shows: deadline|timed out
blanks: {DEPLOYMENT: portal, RELEASE: portal}
fix: kubectl label ns default pod-security.kubernetes.io/enforce=privileged --overwrite
works: kubectl get pods | grep portal
