id: api-services
ask: {en: 'Is an aggregated API unavailable?', zh: 是否有聚合 API 不可用？}
run: kubectl get apiservices | grep False
where: control-plane
collect: {needs: cluster}
readings:
  unavailable: {matches: ' False \(', en: 'Yes, it lists one', zh: 是，列出了一个}
  available: {lacks: ' False ', en: 'No, it prints nothing', zh: 否，没有输出, sound: true}
samples:
- output: v1beta1.metrics.k8s.io            kube-system/metrics-server   False (ServiceNotFound)   7s
  reading: unavailable
  origin: run:kubectl 1.33.4
- {output: '', reading: available, origin: 'run:kubectl 1.33.4'}
