id: cni-config
ask: {en: 'Which network plugins are configured?', zh: 配置了哪些网络插件？}
run: 'sudo ls /etc/cni/net.d 2>/dev/null | xargs echo configs:'
where: failing-node
collect: {needs: member}
readings:
  none: {matches: '^configs:', lacks: \.(conf|json), en: None, zh: 没有}
  several: {matches: '\.conf(list)? .*\.conf', unless: multus, en: Several different ones, zh: 有多个不同的插件, harmless: true}
  one: {en: One, zh: 一个, sound: true}
samples:
- {output: 'configs:', reading: none, origin: 'run:coreutils 9.7'}
- {output: 'configs: 10-calico.conflist 10-flannel.conflist calico-kubeconfig', reading: several, origin: written}
- {output: 'configs: 10-calico.conflist calico-kubeconfig', reading: one, origin: written}
