about: Two faults at once. Swap is on, and containerd is stopped.
rig: worker
entry: swap-enabled
also: [container-runtime-stopped, container-runtime-not-running]
cause: |
  fallocate -l 1G /swap.img; chmod 600 /swap.img; mkswap /swap.img; swapon /swap.img
  systemctl stop containerd; restart_kubelet; soon 90 'logged kubelet "command failed"'
says: kubelet is down after the VM was cloned
pastes: systemctl status kubelet --no-pager -l
shows: kubelet.service
fix: sudo systemctl start containerd; sudo swapoff -a && sudo systemctl restart kubelet
works: kubelet_is_healthy
