id: cgroups
ask: {en: 'Are the cpu, memory and pids cgroups on?', zh: cpu、memory 和 pids cgroup 是否已启用？}
run: cat /sys/fs/cgroup/cgroup.controllers 2>/dev/null || awk '$4 == 1 {printf "%s ", $1} END {print "(v1)"}' /proc/cgroups
where: failing-node
collect: {needs: any}
readings:
  missing: {matches: cpu|pids|memory, lacks: cpu .*memory .*pids, en: One is missing, zh: 缺少其中之一}
  v1: {matches: cpu .*memory .*pids.*\(v1\), en: 'Yes, as cgroup v1', zh: 是，cgroup v1, sound: true}
  v2: {matches: cpu .*memory .*pids, unless: \(v1\), en: 'Yes, as cgroup v2', zh: 是，cgroup v2, sound: true}
samples:
- {output: cpuset cpu io pids, reading: missing, origin: written}
- {output: cpuset cpu cpuacct blkio memory devices pids (v1), reading: v1, origin: written}
- {output: cpuset cpu io memory hugetlb pids rdma misc, reading: v2, origin: 'run:coreutils 9.7'}
