id: oom-kills
ask: {en: 'Has the kernel killed anything for memory?', zh: 内核是否因内存不足杀过进程？}
run: sudo journalctl -k --since -30min --no-pager | grep -i 'out of memory' | tail -n 5
where: failing-node
log: true
collect: {needs: member, telling: 'kernel: Out of memory: kill'}
readings:
  node: {matches: 'out of memory: kill', unless: cgroup, en: 'Yes, the node ran out', zh: 是，节点内存耗尽}
  container: {matches: cgroup out of memory, en: 'Yes, at a container''s limit', zh: 是，达到容器的限额, harmless: true}
  none: {lacks: out of memory, en: 'No', zh: 否, sound: true}
samples:
- {output: 'kernel: Out of memory: Killed process 2210 (java) total-vm:4019200kB', reading: node, origin: written}
- output: 'kernel: Memory cgroup out of memory: Killed process 911 (java) total-vm:901200kB'
  reading: container
  origin: written
- {output: '', reading: none, origin: 'run:systemd 257.13'}
