about: The kubelet's resolvConf is systemd-resolved's file, and that service is gone.
rig: worker
entry: kubelet-resolv-conf-missing
cause:
- node1: "sed -i /^resolvConf/d /var/lib/kubelet/config.yaml; echo 'resolvConf: /run/systemd/resolve/resolv.conf' >> /var/lib/kubelet/config.yaml; restart_kubelet"
- master1: pod portal node1; soon 120 'event FailedCreatePodSandBox'
says: stuck in ContainerCreating
pastes: [{master1: kubectl get pods}]
shows: ContainerCreating
blanks: {POD: portal}
fix: sed -i 's|/run/systemd/resolve/resolv.conf|/etc/resolv.conf|' /var/lib/kubelet/config.yaml; restart_kubelet
works: [{master1: pod_is portal Running}]
