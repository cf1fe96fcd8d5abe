about: The private registry is not running.
rig: worker
entry: private-registry-down
stand_in: Harbor
cause:
- site: kill $(cat /run/registry.pid)
- master1: pod portal node1 '' $REGISTRY/portal:2.4; soon 90 'pod_is portal ImagePull'
says: Since the power cut, new pods fail.
pastes: [{master1: kubectl get pods}]
shows: ImagePull
blanks: {POD: portal, IMAGE: "dockerhub.kubekey.local/kubesphereio/portal:2.4"}
fix: [{site: daemon registry /opt/parts/docker-registry serve /etc/registry.yml}]
works: [{master1: pod_is portal Running}]
