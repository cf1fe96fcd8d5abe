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
    NAMESPACE   NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
    default     data   Pending                                                     <unset>                 9s
  reading: pending
  origin: run:kubectl 1.33.4
- {output: No resources found, reading: bound, origin: 'run:kubectl 1.33.4'}
