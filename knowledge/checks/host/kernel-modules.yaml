id: kernel-modules
ask: {en: 'Can the kernel load the modules that it needs?', zh: 内核能否加载所需模块？}
# `modprobe -n` loads nothing.
run: for m in overlay br_netfilter nf_conntrack ip_vs; do [ -d /sys/module/$m ] || /sbin/modprobe -nv $m 2>&1 | tail -n 1; done
where: failing-node
collect: {needs: any}
readings:
  missing: {matches: Module (overlay|br_netfilter|nf_conntrack) not found, en: One is not found, zh: 有模块缺失}
  barred:
    matches: ^install /(usr/)?bin/(false|true)
    en: One is barred by modprobe.d
    zh: 有模块被 modprobe.d 禁用
    harmless: true
  no-ipvs: {matches: Module ip_vs not found, en: Only ip_vs is not found, zh: 只缺 ip_vs, harmless: true}
  loadable: {lacks: 'not found|^install /(usr/)?bin/(false|true)', en: 'Yes', zh: 是, sound: true}
samples:
- output: 'modprobe: FATAL: Module br_netfilter not found in directory /lib/modules/5.15.0-94-generic'
  reading: missing
  origin: written
- output: |-
    insmod /lib/modules/6.12.122+deb13-cloud-amd64/kernel/fs/overlayfs/overlay.ko.xz
    install /bin/false
    insmod /lib/modules/6.12.122+deb13-cloud-amd64/kernel/net/netfilter/nf_conntrack.ko.xz
    insmod /lib/modules/6.12.122+deb13-cloud-amd64/kernel/net/netfilter/ipvs/ip_vs.ko.xz
  reading: barred
  origin: run:kmod 34.2
- output: 'modprobe: FATAL: Module ip_vs not found in directory /lib/modules/6.1.0'
  reading: no-ipvs
  origin: written
- output: |-
    insmod /lib/modules/6.12.122+deb13-cloud-amd64/kernel/fs/overlayfs/overlay.ko.xz
    insmod /lib/modules/6.12.122+deb13-cloud-amd64/kernel/net/bridge/br_netfilter.ko.xz
    insmod /lib/modules/6.12.122+deb13-cloud-amd64/kernel/net/netfilter/nf_conntrack.ko.xz
    insmod /lib/modules/6.12.122+deb13-cloud-amd64/kernel/net/netfilter/ipvs/ip_vs.ko.xz
  reading: loadable
  origin: run:kmod 34.2
