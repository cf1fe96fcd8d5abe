id: claim-events
ask: {en: 'Why are the claims not bound?', zh: 存储卷声明为什么没有绑定？}
run: kubectl get events -A --field-selector involvedObject.kind=PersistentVolumeClaim --sort-by=.lastTimestamp | tail -n 6
where: control-plane
log: true
collect: {needs: cluster, after: [claims], about: claims}
readings:
  no-class: {matches: no storage class is set, en: No storage class is set, zh: 没有设置存储类}
  no-provisioner: {matches: waiting for a volume to be created, en: Waiting for the provisioner, zh: 在等待存储供应程序}
  failed: {matches: ProvisioningFailed, en: ProvisioningFailed, zh: 创建存储卷失败}
  waiting:
    lacks: no storage class is set|waiting for a volume to be|ProvisioningFailed
    en: Waiting for a pod, or nothing
    zh: 在等待 Pod，或没有事件
    sound: true
samples:
- output: |-
    NAMESPACE   LAST SEEN   TYPE     REASON          OBJECT                       MESSAGE
    default     10s         Normal   FailedBinding   persistentvolumeclaim/data   no persistent volumes available for this claim and no storage class is set
  reading: no-class
  origin: run:kubectl 1.33.4
- output: default 4s Normal ExternalProvisioning persistentvolumeclaim/data Waiting for a volume to be created either by the external provisioner 'openebs.io/local'
  reading: no-provisioner
  origin: written
- output: default 4s Warning ProvisioningFailed persistentvolumeclaim/data failed to provision volume
  reading: failed
  origin: written
- {output: No resources found, reading: waiting, origin: 'run:kubectl 1.33.4'}
