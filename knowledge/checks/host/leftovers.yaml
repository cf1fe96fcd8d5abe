id: leftovers
ask: {en: 'Is anything left of an earlier cluster?', zh: 是否有旧集群的残留？}
run: sudo ls -d /etc/kubernetes/manifests/kube-apiserver.yaml /etc/kubernetes/kubelet.conf /var/lib/etcd/member /var/lib/rancher /sys/class/net/cni0 2>/dev/null
where: failing-node
collect: {needs: unjoined}
readings:
  cluster: {matches: ^/etc/kubernetes/, en: Files in /etc/kubernetes, zh: /etc/kubernetes 中有文件}
  etcd: {matches: ^/var/lib/etcd/member$, en: etcd's data, zh: etcd 的数据, harmless: true}
  other:
    matches: ^/(var/lib/rancher|sys/class/net/cni0)$
    en: k3s, RKE or a cni0 bridge
    zh: k3s、RKE 或 cni0 网桥
    harmless: true
  none: {lacks: ^/, en: 'No, it prints nothing', zh: 否，没有输出, sound: true}
samples:
- {output: /etc/kubernetes/kubelet.conf, reading: cluster, origin: 'run:coreutils 9.7'}
- {output: /var/lib/etcd/member, reading: etcd, origin: written}
- {output: /var/lib/rancher, reading: other, origin: written}
- {output: '', reading: none, origin: 'run:coreutils 9.7'}
