# Makes root/ and root.img: a server before any install, with what an install needs in /opt/parts.
set -eu
rm -rf root root.img
cp -a packages root
cd root
mkdir -p opt/parts/cni opt/parts/pki
cp ../programs/bin/{kubeadm,kubelet,kubectl,kube-proxy,kube-apiserver,kube-scheduler,kube-controller-manager,helm,coredns} opt/parts
mv usr/bin/{containerd*,ctr,etcd,etcdctl,docker-registry} usr/sbin/haproxy opt/parts
mv "$(find usr/bin usr/sbin -name runc -type f)" opt/parts
cp usr/lib/cni/{bridge,host-local,loopback,portmap} opt/parts/cni
rm -rf usr/lib/cni etc/containerd etc/cni etc/haproxy etc/docker var/lib/{etcd,containerd} usr/{bin,sbin}/runc
for unit in containerd etcd haproxy docker-registry; do
  rm -f {etc,usr/lib}/systemd/system/{,*.wants/}$unit.service etc/init.d/$unit etc/rc?.d/*$unit
done
for unit in firewalld.service rpcbind.service rpcbind.socket nfs-client.target nfs-blkmap.service cron.service; do
  rm -f etc/systemd/system/*.wants/$unit
done
rm -f etc/systemd/system/timers.target.wants/* etc/systemd/system/dbus-org.fedoraproject.FirewallD1.service
mkdir -p etc/systemd/system/qemu-guest-agent.service.d etc/systemd/system.conf.d
# The agent would log each of the lab's commands.
printf '%s\n' '[Service]' LogLevelMax=notice > etc/systemd/system/qemu-guest-agent.service.d/quiet.conf
# Go's idle threads and collector are dear under emulation.
printf '%s\n' '[Manager]' 'DefaultEnvironment=GOMAXPROCS=1 GOGC=400' > etc/systemd/system.conf.d/go.conf

# Nothing of the machine that built it.
: > etc/apt/sources.list
rm -f etc/apt/sources.list.d/* etc/apt/apt.conf.d/*{prox,mmdebstrap}*
: > etc/machine-id
echo localhost > etc/hostname
echo '127.0.0.1 localhost' > etc/hosts
echo 'nameserver 192.0.2.1' > etc/resolv.conf
echo '/dev/vda / ext4 defaults 0 0' > etc/fstab
printf '%s\n' 'server 192.0.2.1 iburst' 'makestep 1 3' rtcsync 'driftfile /var/lib/chrony/chrony.drift' > etc/chrony/chrony.conf
echo 'StrictHostKeyChecking accept-new' > etc/ssh/ssh_config.d/accept.conf
echo 'PermitRootLogin yes' > etc/ssh/sshd_config.d/root.conf
rm -f etc/ssh/ssh_host_*
chroot . sh -ec "mktirfs -o /boot/initrd -m no -M no --include-modules=virtio_blk,crc32c_generic $(ls usr/lib/modules)"
cp boot/vmlinuz-* boot/kernel

cd opt/parts/pki
authority() { openssl req -x509 -newkey rsa:2048 -nodes -days 3650 -subj "/CN=$2" -keyout $1.key -out $1.crt 2>/dev/null; }
issue() {
  openssl req -x509 -newkey rsa:2048 -nodes -days 3650 -subj "/CN=$1" -keyout $1.key -out $1.crt -CA $1-ca.crt -CAkey $1-ca.key \
    -addext basicConstraints=CA:FALSE -addext extendedKeyUsage=serverAuth,clientAuth -addext "subjectAltName=$2" 2>/dev/null
}
authority ca kubernetes
authority front-proxy-ca front-proxy-ca
authority etcd-ca etcd-ca
authority registry-ca registry-ca
issue etcd DNS:localhost,IP:127.0.0.1,IP:192.0.2.11,IP:192.0.2.12,IP:192.0.2.13
issue registry DNS:dockerhub.kubekey.local
openssl genrsa -out sa.key 2048
openssl rsa -in sa.key -pubout -out sa.pub 2>/dev/null
cd ../../../..
mke2fs -q -t ext4 -N 65536 -E lazy_itable_init=0,lazy_journal_init=1 -d root root.part 60G
mv root.part root.img
