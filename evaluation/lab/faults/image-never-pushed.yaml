about: The image was never pushed to the private registry.
rig: worker
entry: image-missing-in-private-registry
also: [image-tag-not-found]
cause:
- master1: pod shop node1 '' $REGISTRY/shop:1.2; soon 90 'pod_is shop ImagePull'
says: offline install, one pod will not start
pastes: [{master1: kubectl describe pod shop}]
shows: not found
blanks: {POD: shop, IMAGE: "dockerhub.kubekey.local/kubesphereio/shop:1.2"}
