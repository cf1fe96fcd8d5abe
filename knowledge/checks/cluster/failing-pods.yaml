id: failing-pods
ask: {en: "Which pods are not running?", zh: 哪些 Pod 没有正常运行？}
run: kubectl get pods -A -o wide | grep -vE 'Running|Completed'
where: control-plane
log: true
readings:
  some: {matches: ' [0-9]+/[0-9]+ +[a-z]', en: It lists some, zh: 列出了一些}
  none: {lacks: ' [0-9]+/[0-9]+ +[a-z]', en: None, zh: 没有, sound: true}
samples:
- {output: "kube-system   coredns-7f9c-abcde   0/1   Pending   0   9m", reading: some, origin: written}
- {output: "NAMESPACE   NAME   READY   STATUS   RESTARTS   AGE", reading: none, origin: written}
