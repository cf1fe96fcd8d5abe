id: xfs-ftype
ask: {en: 'Does /var/lib lie on XFS without d_type?', zh: /var/lib 是否位于不支持 d_type 的 XFS 上？}
run: findmnt -no TARGET -T /var/lib | sudo xargs xfs_info 2>&1 | grep -o 'ftype=.'
where: failing-node
readings:
  lacking: {matches: ^ftype=0, en: 'Yes, ftype=0', zh: 是，ftype=0}
  fine: {lacks: ftype=0, en: 'ftype=1, or nothing', zh: ftype=1 或没有输出, sound: true}
samples:
- {output: ftype=0, reading: lacking, origin: written}
- {output: ftype=1, reading: fine, origin: written}
