id: etcd-stability
ask: {en: 'Has etcd lost its leader or waited for its disk lately?', zh: etcd 最近是否丢失过 leader 或等待过磁盘？}
run: (sudo journalctl -u etcd --since -10min; kubectl logs -n kube-system -l component=etcd --since=10m --tail=5000) 2>&1 | grep -oE 'slow fdatasync|sync duration|(lost|changed) leader' | sed s/changed/lost/ | sort | uniq -c
where: etcd-node
collect: {needs: etcd}
readings:
  elections: {matches: '^ *([3-9]|[0-9]{2,}) lost leader', en: Leader lost 3 times or more, zh: 丢失 leader 3 次以上}
  slow-disk: {matches: '^ *([3-9]|[0-9]{2,}) (slow fdatasync|sync duration)', en: 3 or more slow syncs, zh: 慢同步 3 次以上}
  steady: {lacks: '^ *([3-9]|[0-9]{2,}) (lost|slow|sync)', en: Seldom or never, zh: 很少或没有, sound: true}
samples:
- {output: '      7 lost leader', reading: elections, origin: written}
- {output: '     12 slow fdatasync', reading: slow-disk, origin: written}
- {output: '', reading: steady, origin: 'run:systemd 257.13'}
