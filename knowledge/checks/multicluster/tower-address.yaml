id: tower-address
ask: {en: "On the host cluster, has tower an external address?", zh: "主集群上的 tower 是否有外部地址？"}
run: "kubectl get svc -n kubesphere-system tower"
where: control-plane
readings:
  pending: {matches: "^tower .*<pending>", en: "No, it is pending", zh: "否，处于 pending", harmless: true}
  published: {matches: "^tower +LoadBalancer +[^ ]+ +[0-9a-z]", en: "Yes", zh: "是", sound: true}
samples:
- {output: "NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE\ntower LoadBalancer 10.233.8.9 <pending> 8080:31234/TCP 1h", reading: pending, origin: written}
- {output: "NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE\ntower LoadBalancer 10.233.8.9 198.51.100.7 8080:31234/TCP 1h", reading: published, origin: written}
