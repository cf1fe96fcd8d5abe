about: Another Service has port 30880.
rig: api
entry: nodeport-unavailable
cause: |
  chart; kubectl create service nodeport shop --tcp=80 --node-port=30880
  kubectl create service nodeport portal --tcp=80 --node-port=30880 --dry-run=client -o yaml > portal/templates/service.yaml
  rm portal/templates/deployment.yaml
pastes: helm install portal ./portal
shows: already allocated
blanks: {RELEASE: portal}
