about: The only StorageClass is not the default.
rig: worker
entry: no-default-storageclass
cause:
- master1: |
    kubectl annotate storageclass local storageclass.kubernetes.io/is-default-class-
    echo '{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}' | sed '1i ---' | kubectl create -f -
    soon 60 'event FailedBinding'
says: PVC 一直 Pending
pastes: [{master1: kubectl get pvc -A}]
shows: Pending
blanks: {STORAGE_CLASS: local, PVC: data, NAME: data}
fix: [{master1: kubectl annotate storageclass local storageclass.kubernetes.io/is-default-class=true --overwrite}]
works: [{master1: kubectl get pvc data | grep -w local}]
