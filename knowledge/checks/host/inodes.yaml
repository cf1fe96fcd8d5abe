id: inodes
ask: {en: 'Are the inodes used up?', zh: inode 是否用尽？}
run: df -Pi / /tmp /var/lib/kubelet /var/lib/containerd /var/lib/docker /var/lib/etcd /var/lib 2>/dev/null | uniq
where: failing-node
collect: {needs: any, telling: ' (9[6-9]|100)% '}
readings:
  exhausted: {when: inodes_used_percent >= 96, en: 'Yes, 96% or more', zh: 是，96% 及以上}
  enough: {when: inodes_used_percent < 96, en: 'No', zh: 否, sound: true}
samples:
- output: |-
    Filesystem     Inodes IUsed IFree IUse% Mounted on
    /dev/vda        69120 16514 52606   24% /
    none               20    20     0  100% /tmp
    /dev/vda        69120 16514 52606   24% /
  reading: exhausted
  origin: run:coreutils 9.7
- output: |-
    Filesystem      Inodes IUsed   IFree IUse% Mounted on
    /dev/vda         69120 16511   52609   24% /
    tmpfs          1048576     9 1048567    1% /tmp
    /dev/vda         69120 16511   52609   24% /
  reading: enough
  origin: run:coreutils 9.7
