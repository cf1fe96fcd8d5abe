id: node-role
ask: {en: 'What is installed on the node?', zh: 节点上已经安装了什么？}
run: sudo ls /usr/bin/kubelet /usr/local/bin/kubelet /var/lib/kubelet/config.yaml 2>/dev/null
where: failing-node
collect: {needs: node, prints: always}
readings:
  member: {matches: ^/var/lib/kubelet/config.yaml, en: It is part of a cluster, zh: 已加入集群, sound: true}
  prepared:
    matches: bin/kubelet$
    lacks: ^/var/lib/kubelet/config.yaml
    en: A kubelet, and no cluster
    zh: 有 kubelet，未加入集群
    sound: true
  bare: {empty: true, en: Nothing yet, zh: 尚未安装, sound: true}
samples:
- output: |-
    /usr/local/bin/kubelet
    /var/lib/kubelet/config.yaml
  reading: member
  origin: run:coreutils 9.7
- {output: /usr/local/bin/kubelet, reading: prepared, origin: 'run:coreutils 9.7'}
- {output: '', reading: bare, origin: 'run:coreutils 9.7'}
