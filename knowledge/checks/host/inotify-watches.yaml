id: inotify-watches
ask: {en: "Are the inotify watches used up?", zh: "inotify watch 是否用尽？"}
run: "echo \"watches left: $(($(cat /proc/sys/fs/inotify/max_user_watches) - $(sudo find /proc/[0-9]*/fdinfo -type f -user root -exec grep -hs ^inotify {} + 2>/dev/null | wc -l)))\""
where: failing-node
looks_like: "^watches left: "
readings:
  exhausted: {matches: "^watches left: (-[0-9]+|[0-9]{1,3})$", en: "Yes, under 1000 are left", zh: "是，剩余不足 1000 个"}
  enough: {matches: "^watches left: [0-9]{4,}$", sound: true, en: "No", zh: "否"}
samples:
- {output: "watches left: 4", reading: "exhausted", origin: "written"}
- {output: "watches left: 521870", reading: "enough", origin: "written"}
