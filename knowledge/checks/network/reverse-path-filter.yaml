id: reverse-path-filter
ask: {en: "What is rp_filter set to?", zh: "rp_filter 的值是多少？"}
run: "/sbin/sysctl net.ipv4.conf.all.rp_filter"
where: failing-node
readings:
  loose: {matches: "all\\.rp_filter = 2", harmless: true, en: "It is 2", zh: "是 2"}
  other: {matches: "all\\.rp_filter = [01]", sound: true, en: "It is 0 or 1", zh: "是 0 或 1"}
samples:
- {output: "net.ipv4.conf.all.rp_filter = 2", reading: "loose", origin: "written"}
- {output: "net.ipv4.conf.all.rp_filter = 1", reading: "other", origin: "written"}
