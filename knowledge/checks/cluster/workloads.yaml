id: workloads
ask: {en: 'Does a Deployment or StatefulSet have no pod ready?', zh: 是否有 Deployment 或 StatefulSet 没有就绪的 Pod？}
run: kubectl get deployments,statefulsets -A | grep ' 0/[1-9]'
where: control-plane
collect: {needs: cluster, prints: first}
readings:
  unready: {matches: ' 0/[1-9]', en: 'Yes, it lists some', zh: 是，列出了一些}
  ready: {lacks: ' 0/[1-9]', en: 'No, it prints nothing', zh: 否，没有输出, sound: true}
samples:
- output: default     deployment.apps/shop   0/1     1            0           10s
  reading: unready
  origin: run:kubectl 1.33.4
- {output: No resources found, reading: ready, origin: 'run:kubectl 1.33.4'}
