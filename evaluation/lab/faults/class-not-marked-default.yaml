about: The only StorageClass is not the default.
rig: api
entry: no-default-storageclass
cause:
- admin1: |
    kubectl annotate storageclass local storageclass.kubernetes.io/is-default-class-
    echo '{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}' | sed '1i ---' | kubectl create -f -
    soon 60 'event FailedBinding'
says: PVC 一直 Pending
pastes: [{admin1: kubectl get pvc -A}]
shows: Pending
blanks: {STORAGE_CLASS: local, PVC: data, NAME: data}
fix: [{admin1: kubectl annotate storageclass local storageclass.kubernetes.io/is-default-class=true --overwrite}]
works: [{admin1: kubectl get pvc data | grep -w local}]
