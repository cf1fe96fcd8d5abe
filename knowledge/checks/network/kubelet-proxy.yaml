id: kubelet-proxy
ask: {en: 'Has the kubelet a proxy?', zh: kubelet 是否设置了代理？}
run: systemctl show kubelet -p Environment | sed 's|//[^ ]*@|//***@|g'
where: failing-node
collect: {needs: member, after: [kubelet-errors]}
readings:
  set: {matches: 'https?_proxy=.', unless: no_proxy=., en: 'Yes, with no exceptions', zh: 是，未排除集群地址, harmless: true}
  none: {en: 'No, or with no_proxy', zh: 否，或已设置 no_proxy, sound: true}
samples:
- {output: 'Environment=HTTPS_PROXY=http://192.0.2.1:3128', reading: set, origin: written}
- {output: Environment=, reading: none, origin: written}
