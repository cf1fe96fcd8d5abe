id: disk-space
ask: {en: 'How full are the disks?', zh: 磁盘用了多少？}
run: df -Ph / /tmp /var/lib/kubelet /var/lib/containerd /var/lib/docker /var/lib/etcd /var/lib 2>/dev/null | uniq
where: failing-node
collect: {needs: any, telling: ' (8[5-9]|9[0-9]|100)% '}
readings:
  full: {when: disk_used_percent >= 97, en: 97% or more, zh: 97% 及以上}
  tight: {when: disk_used_percent >= 85 and disk_used_percent < 97, en: 85% to 96%, zh: 85% 到 96%, harmless: true}
  roomy: {when: disk_used_percent < 85, en: Under 85%, zh: 低于 85%, sound: true}
samples:
- output: |-
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/vda         60G  1.6G   56G   3% /
    none            1.0M  1.0M     0 100% /tmp
    /dev/vda         60G  1.6G   56G   3% /
  reading: full
  origin: run:coreutils 9.7
- output: |-
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/vda1        40G   35G  4.4G  89% /
  reading: tight
  origin: written
- output: |-
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/vda         60G  1.5G   56G   3% /
    tmpfs           3.9G     0  3.9G   0% /tmp
    /dev/vda         60G  1.5G   56G   3% /
  reading: roomy
  origin: run:coreutils 9.7
