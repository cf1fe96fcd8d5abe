# Downloads the nodes' software into the current folder. Nothing else in the lab needs a network.
set -eu
packages="systemd-sysv dbus udev kmod linux-image-cloud-amd64 tiny-initramfs qemu-guest-agent
  containerd runc containernetworking-plugins etcd-server etcd-client haproxy docker-registry
  iptables nftables firewalld conntrack socat ipset ipvsadm ethtool iproute2 iputils-ping
  bind9-dnsutils netcat-openbsd openssh-server sudo curl ca-certificates openssl chrony
  busybox-static procps psmisc lsof e2fsprogs util-linux-extra tinyproxy-bin jq nfs-common file"
if [ ! -d packages ]; then
  rm -rf packages.part
  mmdebstrap --variant=important --dpkgopt=force-unsafe-io --include="$(echo $packages)" trixie packages.part
  mv packages.part packages
fi
[ -d programs ] || micromamba create -y -q -p "$PWD/programs" -c conda-forge \
  kubernetes-{server,node,client}=1.33.4 kubernetes-helm=3.19.0 coredns=1.8.4
