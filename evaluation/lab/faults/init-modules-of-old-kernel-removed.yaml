about: A kernel upgrade removed the running kernel's modules, and the node was not rebooted.
rig: fresh
entry: kernel-modules-missing
cause: mv /usr/lib/modules/$(uname -r) /usr/lib/modules/6.12.200+deb13-cloud-amd64; mv /boot/config-* /boot/config-6.12.200+deb13-cloud-amd64
says: preparing the node fails
pastes: modprobe br_netfilter; sysctl -w net.bridge.bridge-nf-call-iptables=1
shows: not found in directory
