id: extension-registry
ask: {en: "Is a registry set for extensions?", zh: "是否为扩展组件设置了镜像仓库？"}
run: "kubectl -n kubesphere-system get cm kubesphere-config -o jsonpath='{.data.*}' | awk '/imageRegistry/'"
where: control-plane
skip_when: "kubesphere < 4"
readings:
  unset: {matches: 'imageRegistry: *("")? *$', en: "No, it is empty", zh: "否，值为空", harmless: true}
  named: {matches: 'imageRegistry: *"?[a-z0-9]', en: "Yes, it names one", zh: "是，已设置", sound: true}
samples:
- {output: 'imageRegistry: ""', reading: unset, origin: written}
- {output: 'imageRegistry: "registry.example.com"', reading: named, origin: written}
