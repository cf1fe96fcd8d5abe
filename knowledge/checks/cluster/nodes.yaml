id: nodes
ask: {en: 'Are all nodes Ready?', zh: 所有节点是否都是 Ready？}
run: kubectl get nodes
where: control-plane
also: ^kubectl get (no|nodes?)( -o ?wide| -A)*$
collect: {needs: cluster, prints: always}
readings:
  not-ready: {when: nodes_not_ready >= 1, en: 'No, one is NotReady', zh: 否，有节点 NotReady}
  ready: {when: nodes_not_ready == 0, en: 'Yes', zh: 是, sound: true}
samples:
- output: |-
    NAME STATUS ROLES AGE VERSION
    master1 Ready control-plane 3d v1.28.8
    node1 NotReady worker 3d v1.28.8
  reading: not-ready
  origin: written
- output: |-
    NAME STATUS ROLES AGE VERSION
    master1 Ready control-plane 3d v1.28.8
    node1 Ready worker 3d v1.28.8
  reading: ready
  origin: written
