about: A second StorageClass is marked as the default too.
rig: api
entry: multiple-default-storageclasses
cause: |
  create '{apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: example.com/nfs,
    metadata: {name: nfs-client, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}'
says: My claims end up on the wrong storage.
pastes: kubectl get sc
shows: nfs-client
blanks: {STORAGE_CLASS: nfs-client}
fix: kubectl annotate storageclass nfs-client storageclass.kubernetes.io/is-default-class=false --overwrite
works: "[ $(kubectl get sc | grep -c default) = 1 ]"
