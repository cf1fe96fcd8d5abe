# The first process of a host made of namespaces. Arguments: the root tree, its folder, its name, its lifetime.
set -eu
cd "$2"
mkdir -p upper work merged
# Relative paths, since findmnt shows them.
ln -s "$1" lower
mount -t overlay overlay -o "lowerdir=lower,upperdir=upper,workdir=work" merged
cd merged
# These run only in a guest.
rm -f opt/parts/{kubelet,containerd*,runc,kube-proxy}
mount -t proc proc proc
mount --bind -o ro proc/sys proc/sys
mount -t tmpfs tmpfs run
mount -t tmpfs tmpfs dev
for device in null zero random urandom; do touch dev/$device; mount --bind /dev/$device dev/$device; done
ln -s /proc/self/fd dev/fd
ln -s fd/0 dev/stdin
hostname "$3"
pivot_root . mnt
umount -l /mnt
ip link set lo up
echo ready
sleep "$4" &
wait $!
