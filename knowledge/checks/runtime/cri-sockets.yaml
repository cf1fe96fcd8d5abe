id: cri-sockets
ask: {en: 'How many runtime sockets are there?', zh: 节点上有几个容器运行时套接字？}
run: 'sudo ls /run/containerd/containerd.sock /run/crio/crio.sock /run/cri-dockerd.sock 2>/dev/null | xargs echo sockets:'
where: failing-node
readings:
  several: {matches: \.sock .*\.sock, en: More than one, zh: 不止一个, harmless: true}
  one: {matches: '^sockets:( [^ ]+)?$', en: One or none, zh: 一个或没有, sound: true}
samples:
- {output: 'sockets: /run/containerd/containerd.sock /run/cri-dockerd.sock', reading: several, origin: written}
- {output: 'sockets: /run/containerd/containerd.sock', reading: one, origin: written}
