id: terminating-namespaces
ask: {en: 'Is a namespace stuck in Terminating?', zh: 是否有命名空间卡在 Terminating？}
run: kubectl get namespaces | grep Terminating
where: control-plane
collect: {needs: cluster}
readings:
  some: {matches: ' Terminating ', en: 'Yes', zh: 是}
  none: {lacks: ' Terminating ', en: 'No, it prints nothing', zh: 否，没有输出, sound: true}
samples:
- {output: kubesphere-system Terminating 3d, reading: some, origin: written}
- {output: '', reading: none, origin: 'run:kubectl 1.33.4'}
