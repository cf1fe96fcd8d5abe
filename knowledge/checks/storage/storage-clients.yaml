id: storage-clients
ask: {en: "Has the node the NFS and iSCSI clients?", zh: "节点上是否有 NFS 和 iSCSI 客户端？"}
run: 'for t in mount.nfs iscsiadm; do PATH=$PATH:/sbin:/usr/sbin command -v $t >/dev/null && echo "has $t" || echo "lacks $t"; done'
where: failing-node
readings:
  no-nfs: {matches: "^lacks mount\\.nfs", en: "It lacks mount.nfs", zh: "缺少 mount.nfs", harmless: true}
  no-iscsi: {matches: "^lacks iscsiadm", en: "It lacks iscsiadm", zh: "缺少 iscsiadm", harmless: true}
  nfs: {matches: "^has mount\\.nfs", en: "It has mount.nfs", zh: "有 mount.nfs", sound: true}
  iscsi: {matches: "^has iscsiadm", en: "It has iscsiadm", zh: "有 iscsiadm", sound: true}
samples:
- {output: "lacks mount.nfs", reading: no-nfs, origin: written}
- {output: "lacks iscsiadm", reading: no-iscsi, origin: written}
- {output: "has mount.nfs", reading: nfs, origin: written}
- {output: "has iscsiadm", reading: iscsi, origin: written}
