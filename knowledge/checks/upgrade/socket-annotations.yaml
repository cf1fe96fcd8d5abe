id: socket-annotations
ask: {en: "Does a node's annotation still name dockershim?", zh: "是否有节点的注解仍指向 dockershim？"}
run: "kubectl get nodes -o 'custom-columns=:.metadata.name,:.metadata.annotations.kubeadm\\.alpha\\.kubernetes\\.io/cri-socket'"
where: control-plane
readings:
  dockershim: {matches: "dockershim\\.sock", en: "Yes, dockershim.sock", zh: "是，dockershim.sock", harmless: true}
  other: {lacks: "dockershim\\.sock", en: "No", zh: "否", sound: true}
samples:
- {output: "node1 /var/run/dockershim.sock", reading: dockershim, origin: written}
- {output: "node1 unix:///run/containerd/containerd.sock", reading: other, origin: written}
