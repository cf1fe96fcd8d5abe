id: installer-configuration
ask: {en: "Has the installer a ClusterConfiguration?", zh: "安装器是否有 ClusterConfiguration？"}
run: "kubectl -n kubesphere-system get clusterconfiguration"
where: control-plane
methods: [kubekey-3, kubectl]
readings:
  no-crd: {matches: "have a resource type", en: "The resource type is unknown", zh: "资源类型不存在", harmless: true}
  none: {matches: "^No resources found", en: "No resources found", zh: "没有找到资源", harmless: true}
  present: {matches: "^ks-installer[[:space:]]", en: "Yes, ks-installer", zh: "有，ks-installer", sound: true}
samples:
- {output: "error: the server doesn't have a resource type \"clusterconfiguration\"", reading: no-crd, origin: written}
- {output: "No resources found in kubesphere-system namespace.", reading: none, origin: written}
- {output: "NAME AGE\nks-installer 12m", reading: present, origin: written}
