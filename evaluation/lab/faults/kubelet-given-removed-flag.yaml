about: The kubelet is still given --network-plugin.
rig: worker
entry: feature-gate-or-flag-removed
cause: sed -i 's/ARGS="/&--network-plugin=cni /' /var/lib/kubelet/kubeadm-flags.env; restart_kubelet; soon 60 'logged kubelet "unknown flag"'
says: kubelet 升级后起不来
pastes: systemctl status kubelet --no-pager -l
shows: exit-code
fix: sed -i 's/--network-plugin=cni //' /var/lib/kubelet/kubeadm-flags.env; restart_kubelet
works: kubelet_is_healthy
