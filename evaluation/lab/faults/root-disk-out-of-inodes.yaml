about: Small files have used the root disk's inodes, though it has space.
rig: worker
entry: disk-full
cause:
- node1: mkdir /var/spool/sessions; cd /var/spool/sessions; seq $(($(df --output=iavail / | tail -1) - 1500)) | xargs touch
- master1: soon 120 'kubectl describe node node1 | grep disk-pressure'; deployment portal 10m 32Mi; soon 60 'event FailedScheduling'
says: Pods are evicted or Pending, and the disk is almost empty.
pastes: [{master1: kubectl get pods}, {node1: df -h /}]
shows: Pending
fix: rm -r /var/spool/sessions
works: [{master1: available portal}]
