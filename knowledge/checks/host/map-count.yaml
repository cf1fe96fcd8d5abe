id: map-count
ask: {en: "What is vm.max_map_count set to?", zh: "vm.max_map_count 的值是多少？"}
run: "/sbin/sysctl vm.max_map_count"
where: failing-node
readings:
  low: {matches: "max_map_count = ([0-9]{1,5}|1[0-9]{5}|2[0-5][0-9]{4})$", harmless: true, en: "Under 262144", zh: "小于 262144"}
  enough: {matches: "max_map_count = (2[6-9][0-9]{4}|[3-9][0-9]{5}|[0-9]{7,})$", sound: true, en: "262144 or more", zh: "不小于 262144"}
samples:
- {output: "vm.max_map_count = 65530", reading: "low", origin: "written"}
- {output: "vm.max_map_count = 262144", reading: "enough", origin: "written"}
