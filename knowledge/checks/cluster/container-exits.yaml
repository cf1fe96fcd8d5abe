id: container-exits
ask: {en: 'Why did the containers last exit?', zh: 容器上次为什么退出？}
run: kubectl get pods -A -o custom-columns=:.metadata.name,:..lastState.terminated.reason,:..lastState.terminated.exitCode | grep -v '<none>' | tail -n 12
where: control-plane
collect: {needs: cluster, after: [failing-pods], about: failing-pods, prints: first}
readings:
  oom-killed: {matches: OOMKilled, en: OOMKilled, zh: OOMKilled（内存超限）}
  other: {lacks: OOMKilled, en: 'Another reason, or none', zh: 其他原因，或没有, sound: true}
samples:
- {output: web-5d-x OOMKilled 137, reading: oom-killed, origin: written}
- {output: '', reading: other, origin: 'run:kubectl 1.33.4'}
