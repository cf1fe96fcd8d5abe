id: runtime-proxy
ask: {en: 'Has the runtime a proxy?', zh: 容器运行时是否设置了代理？}
run: systemctl show containerd docker -p Environment | sed 's|//[^ ]*@|//***@|g'
where: failing-node
collect: {needs: runtime}
readings:
  set: {matches: 'https?_proxy=.', en: 'Yes', zh: 是, harmless: true}
  none: {matches: ^Environment=, lacks: 'https?_proxy=.', en: 'No', zh: 否, sound: true}
samples:
- {output: 'Environment=HTTPS_PROXY=http://192.0.2.1:3128', reading: set, origin: written}
- output: |-
    Environment=

    Environment=
  reading: none
  origin: run:systemd 257.13
