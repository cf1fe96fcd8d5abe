id: kubeconfig
ask: {en: 'Has anyone on this node a kubeconfig?', zh: 该节点上是否有人配置了 kubeconfig？}
run: 'echo "kubeconfig: $KUBECONFIG" $(sudo find /root/.kube /home/*/.kube -maxdepth 1 -name config 2>/dev/null)'
where: control-plane
collect: {needs: control-plane}
readings:
  none: {matches: '^kubeconfig: *$', en: No kubeconfig, zh: 没有 kubeconfig, harmless: true}
  found: {matches: '^kubeconfig: +[^ ]', en: It names a file, zh: 列出了文件, sound: true}
samples:
- {output: 'kubeconfig: ', reading: none, origin: written}
- {output: 'kubeconfig:  /root/.kube/config', reading: found, origin: written}
