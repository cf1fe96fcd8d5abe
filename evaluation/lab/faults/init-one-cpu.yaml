about: The control plane has one CPU.
rig: fresh
entry: too-few-cpus
cause: echo 0 > /sys/devices/system/cpu/cpu1/online; ready_for_init
pastes: kubeadm init --config /etc/kubernetes/kubeadm-config.yaml
shows: NumCPU
fix: echo 1 > /sys/devices/system/cpu/cpu1/online
works: taskset -c 0,1 kubeadm init phase preflight --dry-run --config $CONFIG
