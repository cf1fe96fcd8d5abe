about: An object has the finalizer of a controller that is gone.
rig: api
entry: namespace-stuck-terminating
cause: |
  kubectl create namespace shop
  create '{apiVersion: v1, kind: ConfigMap, metadata: {name: state, namespace: shop, finalizers: [example.com/cleanup]}}'
  kubectl delete namespace shop --wait=false
  soon 30 'kubectl get namespace shop -o yaml | grep SomeFinalizersRemain'
says: namespace 删不掉
pastes: kubectl get ns
shows: Terminating
blanks: {NAMESPACE: shop, KIND: configmap, NAME: state}
