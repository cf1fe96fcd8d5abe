id: storage-classes
ask: {en: 'How many StorageClasses are the default?', zh: 有几个默认的 StorageClass？}
run: kubectl get storageclass
where: control-plane
also: ^kubectl get (sc|storageclass(es)?)( -A| -o wide)*$
collect: {needs: cluster, prints: always}
readings:
  none: {when: default_storage_classes == 0, en: No default, zh: 没有默认, harmless: true}
  one: {when: default_storage_classes == 1, en: One default, zh: 一个默认, sound: true}
  several: {when: default_storage_classes >= 2, en: Several, zh: 多个默认}
samples:
- output: |-
    NAME    PROVISIONER        RECLAIMPOLICY   VOLUMEBINDINGMODE      ALLOWVOLUMEEXPANSION   AGE
    local   openebs.io/local   Delete          WaitForFirstConsumer   false                  63s
  reading: none
  origin: run:kubectl 1.33.4
- output: |-
    NAME              PROVISIONER        RECLAIMPOLICY   VOLUMEBINDINGMODE      ALLOWVOLUMEEXPANSION   AGE
    local (default)   openebs.io/local   Delete          WaitForFirstConsumer   false                  51s
  reading: one
  origin: run:kubectl 1.33.4
- output: |-
    NAME              PROVISIONER        RECLAIMPOLICY   VOLUMEBINDINGMODE      AGE
    local (default)   openebs.io/local   Delete          WaitForFirstConsumer   3d
    nfs (default)     example.com/nfs    Delete          Immediate              1d
  reading: several
  origin: written
