about: The node lacks the private registry's CA.
rig: worker
entry: registry-cert-untrusted
cause:
- node1: rm -r /etc/containerd/certs.d/*
- master1: pod portal node1 '' $REGISTRY/portal:2.4; soon 90 'pod_is portal ImagePull'
says: 镜像拉不下来
pastes: [{master1: kubectl get pods}]
shows: ImagePull
blanks: {POD: portal, IMAGE: "dockerhub.kubekey.local/kubesphereio/portal:2.4"}
fix: install -D /opt/parts/pki/registry-ca.crt /etc/containerd/certs.d/dockerhub.kubekey.local/ca.crt
works: [{master1: pod_is portal Running}]
