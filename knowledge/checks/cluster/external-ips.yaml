id: external-ips
ask: {en: 'Does a Service claim an external IP?', zh: 是否有 Service 占用了外部 IP？}
run: kubectl get services -A | awk '$3 != "LoadBalancer" && $5 ~ /^[0-9]/'
where: control-plane
readings:
  some: {matches: '(ClusterIP|NodePort) +[0-9.]+ +[0-9]', en: 'Yes, it lists one', zh: 是，列出了一个, harmless: true}
  none: {lacks: ClusterIP|NodePort, en: 'No, it prints nothing', zh: 否，没有输出, sound: true}
samples:
- {output: 'default web NodePort 10.233.9.4 192.0.2.11 80:30080/TCP 2d', reading: some, origin: written}
- {output: '', reading: none, origin: 'run:kubectl 1.33.4'}
