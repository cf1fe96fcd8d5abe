id: extension-repository
ask: {en: "Is the extension repository's pod ready?", zh: "扩展仓库的 Pod 是否就绪？"}
run: "kubectl -n kubesphere-system get deployment extensions-museum"
where: control-plane
skip_when: "kubesphere < 4"
readings:
  down: {matches: "^extensions-museum +0/", en: "No, it shows 0 ready", zh: "否，就绪数为 0"}
  ready: {matches: "^extensions-museum +[1-9]", en: "Yes", zh: "是", sound: true}
samples:
- {output: "NAME READY UP-TO-DATE AVAILABLE AGE\nextensions-museum 0/1 1 0 2h", reading: down, origin: written}
- {output: "NAME READY UP-TO-DATE AVAILABLE AGE\nextensions-museum 1/1 1 1 2h", reading: ready, origin: written}
