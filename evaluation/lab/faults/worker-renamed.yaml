about: The worker was renamed after it joined, so its certificate is for another name.
rig: worker
entry: node-name-changed
cause:
- node1: |
    hostnamectl set-hostname web-07; sed -i 's/ --hostname-override=node1//' /etc/systemd/system/kubelet.service.d/10-kubeadm.conf
    systemctl daemon-reload; restart_kubelet
- master1: soon 120 'node_is node1 NotReady'
says: 节点 NotReady，kubelet 是在运行的
pastes: [{master1: kubectl get nodes}]
shows: NotReady
blanks: {OLD_NAME: node1}
fix: sudo hostnamectl set-hostname node1 && sudo systemctl restart kubelet
works: [{master1: node_is node1 Ready}]
