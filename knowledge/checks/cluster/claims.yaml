id: claims
ask: {en: 'Is a volume claim Pending?', zh: 是否有存储卷声明处于 Pending？}
run: kubectl get pvc -A
where: control-plane
collect: {needs: cluster, prints: first}
readings:
  pending: {matches: ' (Pending|Lost) ', en: 'Yes', zh: 是}
  bound: {lacks: ' (Pending|Lost) ', en: 'No', zh: 否, sound: true}
samples:
- output: |-
    NAMESPACE NAME STATUS VOLUME CAPACITY ACCESS MODES STORAGECLASS AGE
    default data Pending local 3m
  reading: pending
  origin: written
- output: |-
    NAMESPACE NAME STATUS VOLUME CAPACITY ACCESS MODES STORAGECLASS AGE
    default data Bound pvc-1 2Gi RWO local 3m
  reading: bound
  origin: written
