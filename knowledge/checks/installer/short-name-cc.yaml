id: short-name-cc
ask: {en: "Does another resource have the short name cc?", zh: "是否有其他资源也使用简称 cc？"}
run: "kubectl api-resources | awk '$2 ~ /(^|,)cc(,|$)/'"
where: control-plane
methods: [kubekey-3, kubectl]
readings:
  shared: {matches: "[ ,]cc[ ,]", unless: "^clusterconfigurations", en: "Yes, another one does", zh: "是，还有别的资源", harmless: true}
  alone: {lacks: "[ ,]cc[ ,]", unless: "^clusterconfigurations", en: "No", zh: "否", sound: true}
samples:
- {output: "clusterconfigurations cc installer.kubesphere.io/v1alpha1 true ClusterConfiguration\nclustercidrs cc networking.k8s.io/v1alpha1 false ClusterCIDR", reading: shared, origin: written}
- {output: "clusterconfigurations cc installer.kubesphere.io/v1alpha1 true ClusterConfiguration", reading: alone, origin: written}
