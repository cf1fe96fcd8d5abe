id: conntrack-table
ask: {en: "Is connection tracking loaded, and has it room?", zh: "连接跟踪是否已加载且还有余量？"}
run: "cat /proc/sys/net/netfilter/nf_conntrack_count /proc/sys/net/netfilter/nf_conntrack_max | xargs | awk '$2 {print \"conntrack used:\", int(100 * $1 / $2) \"%\"}'"
where: failing-node
readings:
  unloaded: {matches: "nf_conntrack_(count|max): ", en: "No such file", zh: "文件不存在"}
  full: {matches: "^conntrack used: (9[0-9]|1[0-9]{2})%", en: "90% or more is used", zh: "已用 90% 以上"}
  roomy: {matches: "^conntrack used: [1-8]?[0-9]%", sound: true, en: "Less is used", zh: "用量更低"}
samples:
- {output: "cat: /proc/sys/net/netfilter/nf_conntrack_max: No such file or directory", reading: "unloaded", origin: "written"}
- {output: "conntrack used: 100%", reading: "full", origin: "written"}
- {output: "conntrack used: 2%", reading: "roomy", origin: "written"}
