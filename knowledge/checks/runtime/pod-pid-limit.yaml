id: pod-pid-limit
ask: {en: 'How many processes may a pod have?', zh: 每个 Pod 最多可以有多少进程？}
run: sudo sed -n '/^podPidsLimit/p' /var/lib/kubelet/config.yaml
where: failing-node
readings:
  low: {matches: '^podPidsLimit: ([0-9]{1,3}|1000)$', en: 1000 or fewer, zh: 1000 或更少, harmless: true}
  ample: {lacks: '^podPidsLimit: ([0-9]{1,3}|1000)$', en: 'More, or no limit', zh: 更多或没有限制, sound: true}
samples:
- {output: 'podPidsLimit: 1000', reading: low, origin: written}
- {output: 'podPidsLimit: 10000', reading: ample, origin: written}
