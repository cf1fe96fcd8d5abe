about: The CPU manager's policy changed, and its checkpoint did not.
rig: worker
entry: kubelet-checkpoint-stale
cause: "echo 'cpuManagerPolicy: static' >> /var/lib/kubelet/config.yaml; restart_kubelet; soon 90 'logged kubelet \"Failed to start ContainerManager\"'"
says: kubelet keeps restarting
pastes: journalctl -u kubelet --no-pager | grep -i fail | tail -n 8
shows: checkpoint
fix: sudo mv /var/lib/kubelet/cpu_manager_state /var/lib/kubelet/cpu_manager_state.old && sudo systemctl restart kubelet
works: kubelet_is_healthy && sleep 10 && kubelet_is_healthy
