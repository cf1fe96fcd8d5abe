id: control-plane-proxy
ask: {en: 'Did the API server inherit a proxy?', zh: API Server 是否继承了代理设置？}
run: 'sudo grep -iA1 ''name: .*_proxy'' /etc/kubernetes/manifests/kube-apiserver.yaml | xargs | sed ''s|//.*@|//***@|'''
where: control-plane
collect: {needs: control-plane}
readings:
  catches-cluster:
    matches: 'name: https?_proxy'
    unless: no_proxy.*(10\.|172\.|192\.|\.local|\*)
    en: Yes, with no exceptions
    zh: 是，未排除集群地址
    harmless: true
  none:
    en: No, or with no_proxy
    zh: 否，或已设置 no_proxy
    sound: true
    lacks: 'name: https?_proxy'
    unless: no_proxy.*(10\.|172\.|192\.|\.local|\*)
samples:
- {output: '- name: https_proxy value: http://192.0.2.1:3128', reading: catches-cluster, origin: written}
- output: '- name: https_proxy value: http://192.0.2.1:3128 - name: no_proxy value: 10.0.0.0/8'
  reading: none
  origin: written
