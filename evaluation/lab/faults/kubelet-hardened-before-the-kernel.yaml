about: A hardening guide set protectKernelDefaults, and the kernel's settings differ.
rig: worker
entry: kubelet-protects-kernel-defaults
cause:
- node1: "sysctl -w vm.overcommit_memory=0 kernel.panic=0; echo 'protectKernelDefaults: true' >> /var/lib/kubelet/config.yaml; restart_kubelet"
- node1: soon 90 'logged kubelet "Failed to start ContainerManager"'
- master1: pod portal node1; sleep 30
says: No pod starts on this node since the security team went over it.
pastes: [{master1: kubectl get pods -o wide}]
shows: portal +0/1
blanks: {POD: portal}
fix: printf '%s\n' vm.overcommit_memory=1 kernel.panic=10 kernel.panic_on_oops=1 | sudo tee /etc/sysctl.d/99-zz-kubelet.conf && sudo sysctl -p /etc/sysctl.d/99-zz-kubelet.conf
works: [{master1: pod_is portal Running}]
