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
    Filesystem      Inodes   IUsed   IFree IUse% Mounted on
    /dev/vda1      2621440 2620000 1440 100% /
  reading: exhausted
  origin: written
- output: |-
    Filesystem      Inodes   IUsed   IFree IUse% Mounted on
    /dev/vda1      2621440 120000 2501440 5% /
  reading: enough
  origin: written
