id: inotify
ask: {en: 'Are the inotify instances used up?', zh: inotify 实例是否用尽？}
run: 'echo "inotify left: $(($(cat /proc/sys/fs/inotify/max_user_instances) - $(sudo find /proc/[0-9]*/fd -user root -lname ''*inotify'' 2>/dev/null | wc -l)))"'
where: failing-node
collect: {needs: member}
readings:
  exhausted: {matches: '^inotify left: (-[0-9]+|[0-2])$', en: 'Yes, under 3 are left', zh: 是，剩余不足 3 个}
  enough: {matches: '^inotify left: ([3-9]|[0-9]{2,})$', en: 'No', zh: 否, sound: true}
samples:
- {output: 'inotify left: 0', reading: exhausted, origin: written}
- {output: 'inotify left: 524279', reading: enough, origin: 'run:findutils 4.10.0'}
