about: containerd's unit names a proxy that no longer runs.
rig: worker
entry: runtime-proxy-broken
cause:
- node1: |
    mkdir /etc/systemd/system/containerd.service.d
    printf '%s\n' '[Service]' 'Environment=HTTPS_PROXY=http://192.0.2.250:7890' > /etc/systemd/system/containerd.service.d/http-proxy.conf
    systemctl daemon-reload; systemctl restart containerd
- master1: pod portal node1 '' $REGISTRY/portal:2.4; soon 90 'pod_is portal ImagePull'
says: The pod cannot get its image, but curl reaches the registry from the node.
pastes: [{master1: kubectl get pods}]
shows: ImagePull
blanks: {POD: portal, IMAGE: "dockerhub.kubekey.local/kubesphereio/portal:2.4"}
fix: rm /etc/systemd/system/containerd.service.d/http-proxy.conf; systemctl daemon-reload; systemctl restart containerd
works: [{master1: pod_is portal Running}]
