id: exited-containers
ask: {en: 'Which containers keep exiting on this node?', zh: 该节点上哪些容器反复退出？}
run: sudo crictl ps -a --state exited | head -n 12
where: failing-node
skip_when: runtime == docker
readings:
  control-plane:
    matches: '(seconds|a minute|[1-5] minutes) ago +Exited +(etcd|kube-(api|contr|sched)[a-z-]*|haproxy|kube-vip) '
    en: etcd or a kube- component
    zh: etcd 或 kube- 组件
  others: {en: 'Only others, or none', zh: 只有其他容器，或没有, sound: true}
samples:
- output: 1f2a 6fe 20 seconds ago Exited kube-apiserver 14 9c1 kube-apiserver-master1
  reading: control-plane
  origin: written
- {output: CONTAINER IMAGE CREATED STATE NAME ATTEMPT POD ID POD, reading: others, origin: written}
