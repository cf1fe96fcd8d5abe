id: metrics-api
ask: {en: "Is the metrics API available?", zh: "metrics API 是否可用？"}
run: "kubectl get apiservice v1beta1.metrics.k8s.io"
where: control-plane
readings:
  absent: {matches: "\\(NotFound\\)", en: "It is not found", zh: "不存在", harmless: true}
  unavailable: {matches: "[[:space:]]False[[:space:]]", en: "It shows False", zh: "显示 False"}
  available: {matches: "[[:space:]]True[[:space:]]", en: "It shows True", zh: "显示 True", sound: true}
samples:
- {output: 'Error from server (NotFound): apiservices.apiregistration.k8s.io "v1beta1.metrics.k8s.io" not found', reading: absent, origin: written}
- {output: "NAME SERVICE AVAILABLE AGE\nv1beta1.metrics.k8s.io kube-system/metrics-server False (MissingEndpoints) 2d", reading: unavailable, origin: written}
- {output: "NAME SERVICE AVAILABLE AGE\nv1beta1.metrics.k8s.io kube-system/metrics-server True 2d", reading: available, origin: written}
