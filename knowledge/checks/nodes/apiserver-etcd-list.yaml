id: apiserver-etcd-list
ask: {en: 'How many etcd members does the API server know?', zh: API Server 配置了几个 etcd 成员？}
run: sudo awk '/etcd-servers=/' /etc/kubernetes/manifests/kube-apiserver.yaml
where: control-plane
readings:
  one: {matches: 'etcd-servers=[^,]+$', en: One, zh: 一个, harmless: true}
  several: {matches: 'etcd-servers=.*,', en: Several, zh: 多个, sound: true}
samples:
- {output: '    - --etcd-servers=https://192.0.2.11:2379', reading: one, origin: written}
- {output: '    - --etcd-servers=https://192.0.2.11:2379,https://192.0.2.12:2379,https://192.0.2.13:2379', reading: several, origin: written}
